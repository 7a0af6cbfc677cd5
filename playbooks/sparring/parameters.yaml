bodies:
  disc:
    # Long, fast passes into space.
    search.lead: 3.8
    passing.hardest: 0.95
    passing.arrival: 0.6
    # Ground counts, wherever it is won, so the ball goes down the wings.
    worth.ground: 0.2
    worth.goal-fade: 9
    shape.funnel: 0.3
    shape.push: 6
