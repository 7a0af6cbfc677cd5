# docs/parameters.md explains each. What a forward model gives, such as whether a body tires, is not here.
team:
  strike.aim-degrees: 2
  kick-off.partner: 0.3
  kick-off.cover: 0.7

bodies:
  nao:
    # It walks at 0.27 m/s, so opponents are slow to a ball, a lost one is soon out of sight, and a
    # long or rough kick beats a walk.
    strike.range: 0.97
    worth.boldness: 0.8
    kick.tolerance-degrees: 16
    scan.lost-seconds: 6
    rivals.reaction-seconds: 1.3
    # Its feet are too slow to keep its body between the ball and an opponent.
    search.shield: 0.1
  proxy-nao:
    # It runs at 0.83 m/s, three times a NAO, and so does whoever it plays.
    ball.safe-seconds: 1
    duty.head-start-seconds: 0.25
    duty.foresight-seconds: 2
    duty.barred-seconds: 6
    rivals.reach: 0.8
    passing.reaction-seconds: 0.5
    passing.control-seconds: 0.2
    worth.patience-seconds: 30
    space.review-seconds: 1
    scan.lost-seconds: 4
    # The proxy's kick takes seconds to step into, and there is no dribble or shielding between kicks.
    race.settle-seconds: 4
    race.carry-pace: 0.1
    search.dribble: 7
    search.shield: 0
    worth.free-run: 0.3
    search.loyalty: 0.025
    restart.wait-seconds: 1.5
    close-down.seconds: 4
    # That kick is exact, flies high, cannot be soft, and bounces off a robot unless it has stopped.
    passing.arrival: 0.01
    passing.softest: 0.25
    passing.loft-degrees: 40
    search.lead: 3
    strike.aim-degrees: 1
    strike.range: 0.98
    strike.least-chance: 0.05
    # One kick covers a third of the pitch, so ground counts for more and the team stands deeper.
    worth.possession: 0.07
    worth.ground: 0.35
    worth.goal-fade: 28
    mark.zone: 35
    mark.gap: 5
    mark.step: 25
    shape.deepest: 7
    shape.cover: 6
    shape.highest-defence: 3
    shape.funnel: 0.3
    keeper.near-depth: 2
    keeper.far-depth: 3
    # Speech has no budget.
    speech.pause-seconds: 0.4
    speech.memory-seconds: 1.5
  sphere:
    # It sees half the world, exactly, to any distance.
    look.dwell-seconds: 0.1
    look.ball-seconds: 0.6
    look.round-seconds: 4
    look.goal-seconds: 60
    scan.lost-seconds: 4
    contact.jolt: 1.5
    # It runs at 1.6 m/s, takes 0.4 s to get going, and acts 0.2 s late.
    ball.safe-seconds: 3
    race.settle-seconds: 0.8
    duty.head-start-seconds: 0.4
    duty.foresight-seconds: 2.6
    duty.barred-seconds: 5
    rivals.reaction-seconds: 0.5
    passing.reaction-seconds: 0.4
    passing.control-seconds: 0.6
    mark.gap: 1.5
    shape.onside-margin: 2
    worth.patience-seconds: 30
    search.shield: 0.5
    rules.grace-seconds: 3
    # Its kick is exact but covers only a quarter of the pitch, so passes are short and the lines close.
    shot.range: 0.7
    shape.deepest: 4
    shape.highest-defence: 0
    search.directions: 4
    search.receivers: 4
    search.lead: 2
    search.dribble: 2.5
    strike.range: 0.92
    kick.tolerance-degrees: 5
    keeper.near-depth: 1.2
    keeper.far-depth: 4
    # A listener takes in one message in every second cycle, so some are lost.
    speech.memory-seconds: 3
    speech.notice-seconds: 2.6
    speech.pause-seconds: 0.75
    speech.touch-repeats: 3
    speech.touch-seconds: 1.6
    speech.unheard: 0.15
    # Found by `kickabout tune` for this speed and kick.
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
  disc:
    # It sees exactly what is near, and turns its head anywhere in a cycle.
    look.dwell-seconds: 0
    look.ball-seconds: 0.3
    look.round-seconds: 2
    look.goal-seconds: 60
    scan.lost-seconds: 0.9
    contact.jolt: 0.4
    # It runs at 10 m/s, so all that is counted in seconds is short.
    ball.safe-seconds: 0.5
    ball.at-seconds: 0.1
    race.settle-seconds: 0.1
    duty.head-start-seconds: 0.06
    duty.foresight-seconds: 0.2
    rivals.reaction-seconds: 0.16
    rivals.reach: 1.1
    passing.reaction-seconds: 0.13
    passing.control-seconds: 0.03
    space.review-seconds: 0.6
    worth.patience-seconds: 6
    worth.impatience: 4
    rivals.carry-reaction-seconds: 0.22
    rules.grace-seconds: 0.6
    rules.patience-seconds: 6
    # It takes a fast ball and nudges it in any cycle, and the ball never bounces off unplayed.
    passing.hardest: 0.85
    passing.softest: 0.31
    passing.arrival: 0.48
    passing.mishap: 0.04
    search.haste: 0.002
    search.loyalty: 0.002
    contact.bounces: 0.03
    contact.soft-touches: 1.5
    contact.unseen-touches: 2
    # Its kick is exact, and the ball slows fast enough for a keeper to reach a long shot.
    shot.range: 0.4
    search.directions: 8
    search.lead: 2.5
    search.dribble: 3
    strike.range: 0.55
    strike.least-chance: 0.45
    kick.tolerance-degrees: 4
    keeper.near-depth: 3.6
    keeper.far-depth: 10
    # It speaks in every cycle, and a listener hears one speaker.
    speech.memory-seconds: 0.25
    speech.notice-seconds: 0.1
    speech.pause-seconds: 0
    speech.touch-repeats: 3
    speech.touch-seconds: 0.3
    # Running costs stamina.
    run.slack: 0.085
    # Found in matches, for a body that closes any gap in a second.
    shape.deepest: 4.5
    shape.highest-defence: -1
    shape.cover: 7
    worth.possession: 0.035
    worth.ground: 0.07
    worth.goal-fade: 13
    worth.danger: 0.3
    worth.pressure: 0.14
    mark.zone: 15
    mark.track-back: 30
    mark.gap: 1.6
    mark.lead: 2.8
    mark.press: 24
    mark.head-start: 1.4
    mark.back-up: 4
    shape.step-up: 12
    shape.outlet: 12
    tackle.least-chance: 0.85
    mark.drop: 2.5
    mark.step: 7
    race.cover: 0.8
    duty.wary-seconds: 0.35
    space.radius: 7
    worth.boldness: 0.4
    shape.push: 3.5
    worth.next-shot: 0.6

# What `kickabout tune` may change. For bounds of your own, make it a map: `name: [least, most]`.
tune:
  - worth.possession
  - worth.ground
  - worth.goal-fade
  - worth.pressure
  - worth.next-shot
  - worth.free-run
  - search.haste
  - search.loyalty
  - strike.least-chance
  - shape.push
  - shape.cover
  - mark.zone
  - space.radius
