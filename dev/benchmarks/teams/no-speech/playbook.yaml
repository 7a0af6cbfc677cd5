# kickabout, but nobody speaks.
format: 1
extends: kickabout
