# kickabout, but it values options by its parameters and not by its network.
format: 1
extends: kickabout
learned: none
