# The places of a domain whose bindings.yaml lists none.
ballposition: ball
kickingposition: shot
goaltarget: goal
strikerposition: start
