# kickabout, but nobody passes: the ball is carried, shot or cleared.
format: 1
extends: kickabout
