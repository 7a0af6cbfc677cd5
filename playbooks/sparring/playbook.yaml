# An opponent for `league-2d` in the manner of the 2D league's champions. It presses and marks as
# `kickabout` does, but plays long to wide wingers, goes for the goal line, and crosses.
format: 1
extends: kickabout
formations: [formations/wide.xml]
learned: none
