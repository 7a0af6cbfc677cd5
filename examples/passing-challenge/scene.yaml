# Two robots pass three times among dummies, and then score. An earlier goal does not count.
format: 1
ground: carpet
seconds: 300
level: one-goal
objects:
  - {kind: ball, at: [-0.3, -1.2], scatter: 0.1}
  - {kind: robot, at: [0.0, 0.0]}
  - {kind: robot, at: [1.0, 0.0]}
  - {kind: goalpost, at: [3.0, -0.8]}
  - {kind: goalpost, at: [3.0, 0.8]}
goals:
  - {between: [[3.0, -0.8], [3.0, 0.8]], scores_for: ours}
players:
  - {team: ours, at: [-0.6, -1.8], facing: 60}
  - {team: ours, at: [0.2, 1.6], facing: -90}
rules:
  three-passes: goal -> count(pass since restart) >= 3
breach: no-goal
