# A goal only once each of us has touched the ball since the last restart.
everyone: "goal -> forall p: (!restart S touch p)"
