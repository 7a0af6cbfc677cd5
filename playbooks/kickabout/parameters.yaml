# Where no body is named, a number suits a NAO. docs/team-play.md explains each.
bodies:
  nao:
    strike.range: 0.97
    strike.aim-degrees: 2
    search.shield: 0.1
    worth.boldness: 0.8
    kick.tolerance-degrees: 16
    scan.lost-seconds: 6
    rivals.reaction-seconds: 1.3
    kick-off.cover: 0.7
  proxy-nao:
    ball.safe-seconds: 1
    race.settle-seconds: 4
    race.carry-pace: 0.1
    race.loft-carry: 0.18
    duty.head-start-seconds: 0.25
    duty.foresight-seconds: 2
    duty.barred-seconds: 6
    rivals.reaction-seconds: 0.6
    rivals.reach: 0.8
    passing.arrival: 0.01
    passing.softest: 0.25
    passing.reaction-seconds: 0.5
    passing.control-seconds: 0.2
    passing.loft-degrees: 40
    search.lead: 3
    search.dribble: 7
    search.shield: 0
    strike.aim-degrees: 1
    strike.range: 0.98
    strike.least-chance: 0.05
    worth.possession: 0.07
    worth.ground: 0.35
    worth.goal-fade: 28
    worth.free-run: 0.3
    worth.boldness: 0.2
    worth.patience-seconds: 30
    mark.zone: 35
    mark.gap: 5
    search.loyalty: 0.025
    mark.step: 25
    restart.wait-seconds: 1.5
    speech.pause-seconds: 0.4
    speech.memory-seconds: 1.5
    space.review-seconds: 1
    shape.deepest: 7
    shape.cover: 6
    shape.highest-defence: 3
    close-down.seconds: 4
    shape.funnel: 0.3
    keeper.near-depth: 2
    keeper.far-depth: 3
    run.glance-seconds: 0
    scan.lost-seconds: 4
  sphere:
    ball.safe-seconds: 3
    shot.range: 0.7
    look.dwell-seconds: 0.1
    look.ball-seconds: 0.6
    look.round-seconds: 4
    look.goal-seconds: 60
    race.settle-seconds: 0.8
    duty.head-start-seconds: 0.4
    duty.foresight-seconds: 2.6
    duty.barred-seconds: 5
    shape.deepest: 4
    shape.highest-defence: 0
    rivals.reaction-seconds: 0.5
    passing.reaction-seconds: 0.4
    passing.control-seconds: 0.6
    search.directions: 4
    search.receivers: 4
    search.lead: 2
    search.dribble: 2.5
    strike.aim-degrees: 2
    strike.range: 0.92
    kick.tolerance-degrees: 5
    mark.gap: 1.5
    speech.memory-seconds: 3
    speech.notice-seconds: 2.6
    speech.pause-seconds: 0.75
    keeper.near-depth: 1.2
    keeper.far-depth: 4
    scan.lost-seconds: 4
    shape.onside-margin: 2
    worth.patience-seconds: 30
    run.glance-seconds: 0
    search.shield: 0.5
    search.kick-off-degrees: 75
    kick-off.partner: 0.3
    contact.jolt: 1.5
    speech.touch-repeats: 3
    speech.touch-seconds: 1.6
    speech.unheard: 0.15
    rules.grace-seconds: 3
    # From here on, found by `kickabout tune`.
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
    ball.safe-seconds: 0.5
    ball.at-seconds: 0.1
    shot.range: 0.4
    look.dwell-seconds: 0
    look.ball-seconds: 0.3
    look.round-seconds: 2
    look.goal-seconds: 60
    race.settle-seconds: 0.1
    duty.head-start-seconds: 0.06
    duty.foresight-seconds: 0.2
    shape.deepest: 4.5
    shape.highest-defence: -1
    shape.cover: 8
    run.least-effort: 0
    rivals.reaction-seconds: 0.16
    rivals.reach: 1.1
    rivals.untouchable-seconds: 0.1
    passing.hardest: 0.85
    passing.softest: 0.31
    passing.arrival: 0.48
    passing.reaction-seconds: 0.13
    passing.control-seconds: 0.03
    passing.mishap: 0.04
    search.directions: 8
    search.lead: 2.5
    search.dribble: 3
    search.chain: 0.5
    search.one-touch: 0.78
    search.wind-up-seconds: 0.1
    search.haste: 0.002
    search.loyalty: 0.002
    strike.aim-degrees: 2
    strike.range: 0.55
    strike.least-chance: 0.45
    worth.possession: 0.035
    worth.ground: 0.07
    worth.goal-fade: 13
    worth.danger: 0.3
    worth.pressure: 0.14
    kick.tolerance-degrees: 4
    close-down.seconds: 0.3
    mark.zone: 12
    mark.gap: 1.6
    mark.drop: 1.5
    space.radius: 7
    space.review-seconds: 0.6
    speech.memory-seconds: 0.25
    speech.notice-seconds: 0.1
    speech.pause-seconds: 0
    restart.wait-seconds: 2
    keeper.near-depth: 3.6
    keeper.far-depth: 10
    keeper.side-on-degrees: 80
    scan.stale-seconds: 1
    scan.lost-seconds: 0.9
    worth.boldness: 0.4
    worth.patience-seconds: 6
    rivals.carry-reaction-seconds: 0.22
    run.side-on-degrees: 60
    run.slack: 0.085
    shape.push: 3.5
    worth.next-shot: 0.6
    run.glance-seconds: 0
    search.carry-loyalty: 2
    contact.jolt: 0.4
    contact.bounces: 0.03
    contact.soft-touches: 1.5
    contact.unseen-touches: 2
    speech.touch-repeats: 3
    speech.touch-seconds: 0.3
    rules.grace-seconds: 0.6
    rules.patience-seconds: 6

# What `kickabout tune` may change, and within which bounds.
tune:
  worth.possession: [0, 0.15]
  worth.ground: [0.02, 0.4]
  worth.goal-fade: [8, 35]
  worth.pressure: [0, 0.6]
  worth.next-shot: [0.3, 1]
  worth.free-run: [0, 1]
  search.haste: [0, 0.01]
  search.loyalty: [0, 0.03]
  strike.least-chance: [0.02, 0.6]
  shape.push: [0, 12]
  shape.cover: [2, 20]
  mark.zone: [5, 25]
  space.radius: [3, 20]
