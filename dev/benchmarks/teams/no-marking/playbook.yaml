# kickabout, but one player chases the ball and the rest keep their places. It still tackles and keeps goal.
format: 1
extends: kickabout
