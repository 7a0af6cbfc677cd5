bodies:
  sphere:
    ball.safe-seconds: 3
    shot.range: 0.7
    look.dwell-seconds: 0.1
    look.ball-seconds: 0.6
    look.round-seconds: 4
    look.goal-seconds: 60
  disc:
    ball.safe-seconds: 0.5
    ball.at-seconds: 0.1
    shot.range: 0.4
    look.dwell-seconds: 0
    look.ball-seconds: 0.3
    look.round-seconds: 2
    look.goal-seconds: 60
    contact.jolt: 0.4
    contact.bounces: 0.03
    contact.soft-touches: 1.5
    contact.unseen-touches: 2
    speech.touch-repeats: 3
    speech.touch-seconds: 0.3
    rules.grace-seconds: 0.6

# What `kickabout tune` may change. For bounds of your own, make it a map: `name: [least, most]`.
tune:
  - shot.range
  - approach.kick-seconds
  - approach.tolerance-degrees
  - ball-towards-goal.elevation-degrees
  - stay-in-formation.length
  - stay-in-formation.width
  - stay-in-formation.push
  - stay-in-formation.effort
  - away-from-teammates.radius
  - away-from-opponents.radius
  - pass.room
  - pass.least-gain
  - dribble.clearance
  - dribble.length
