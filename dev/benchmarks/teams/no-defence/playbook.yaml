# kickabout, but one player chases the ball and the rest, the keeper too, keep their places.
format: 1
extends: kickabout
