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

# What `kickabout tune` may change, and within which bounds.
tune:
  shot.range: [0.3, 1]
  approach.kick-seconds: [0.5, 3]
  approach.tolerance-degrees: [2, 20]
  ball-towards-goal.elevation-degrees: [0, 25]
  stay-in-formation.length: [0.5, 1.3]
  stay-in-formation.width: [0.2, 1.4]
  stay-in-formation.push: [-10, 10]
  stay-in-formation.effort: [0.6, 1]
  away-from-teammates.radius: [0, 15]
  away-from-opponents.radius: [0, 15]
  pass.room: [1, 15]
  pass.least-gain: [-10, 25]
  dribble.clearance: [0, 20]
  dribble.length: [1, 10]
