# Where no body is named, a number suits a NAO. docs/team-play.md explains each.
bodies:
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
    duty.barred-seconds: 2
    shape.deepest: 4
    shape.highest-defence: 0
    rivals.reaction-seconds: 0.5
    passing.reaction-seconds: 0.4
    passing.control-seconds: 0.6
    search.directions: 4
    search.receivers: 4
    search.lead: 2
    search.dribble: 2.5
    search.haste: 0.002
    search.loyalty: 0.008
    strike.aim-degrees: 2
    strike.range: 0.92
    worth.goal-fade: 16
    kick.tolerance-degrees: 5
    mark.zone: 12
    mark.gap: 1.5
    space.radius: 7
    speech.memory-seconds: 3
    speech.notice-seconds: 2.6
    speech.pause-seconds: 0.75
    keeper.near-depth: 1.2
    keeper.far-depth: 4
    scan.lost-seconds: 4
    shape.onside-margin: 2
    worth.patience-seconds: 30
    run.glance-seconds: 0
    worth.possession: 0.02
    worth.ground: 0.2
    search.shield: 0.5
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
