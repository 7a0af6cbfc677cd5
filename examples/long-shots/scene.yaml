# The ball lies in the box, so it must be taken out before it may be shot in.
format: 1
ground: carpet
pitch: spl
seconds: 300
level: full-field
objects:
  - {kind: ball, at: [3.3, 0.3], scatter: 0.3}
players:
  - {team: ours, at: [-0.5, 0.5], scatter: 0.3}
