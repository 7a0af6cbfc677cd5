bodies:
  sphere:
    worth.possession: 0.0493
    worth.ground: 0.137
    worth.goal-fade: 19.1084
    worth.pressure: 0.1611
    worth.next-shot: 0.7494
    worth.free-run: 0.7395
    search.haste: 0.0026
    search.loyalty: 0.0085
    strike.least-chance: 0.2054
    shape.push: 4.184
    shape.cover: 7.7666
    mark.zone: 13.7776
    space.radius: 9.6318
