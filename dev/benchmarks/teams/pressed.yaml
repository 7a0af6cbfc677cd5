# A striker at the ball with an opponent closing in, and a jolly on the wing.
format: 1
ground: carpet
pitch: spl
seconds: 90
objects:
  - {kind: ball, at: [-0.5, 0.0], scatter: 0.1}
players:
  - {team: ours, at: [-1.1, 0.0], scatter: 0.1}
  - {team: ours, at: [-0.4, -1.8], scatter: 0.3}
  - {team: theirs, at: [1.0, 0.2], scatter: 0.3, facing: 180}
