# Our team without its set plays, to compare them with.
format: 1
extends: kickabout
set-plays: none
