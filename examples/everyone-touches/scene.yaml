format: 1
ground: carpet
seconds: 300
level: one-goal
objects:
  - {kind: ball, at: [0, 0], scatter: 0.3}
  - {kind: goalpost, at: [3.0, -0.8]}
  - {kind: goalpost, at: [3.0, 0.8]}
goals:
  - {between: [[3.0, -0.8], [3.0, 0.8]], scores_for: ours}
players:
  - {team: ours, at: [-0.9, 0], facing: 0}
  - {team: ours, at: [0.5, 1.8], facing: -90}
  - {team: ours, at: [-0.5, -2.0], facing: 60}
