# Three keep the ball from one. Ten passes in a row are a point for them, and a touch is one for the defender.
format: 1
ground: carpet
# Slow walkers with a good aim, for whom a pass is much quicker than a chase.
body: {name: nao, kick-error-degrees: 3, forward-speed: 0.1, sideways-speed: 0.1, backward-speed: 0.1}
seconds: 600
objects:
  - {kind: ball, at: [-1.2, -0.9]}
players:
  - {team: ours, at: [-1.7, -1.2], facing: 30}
  - {team: ours, at: [1.7, -1.2], facing: 150}
  - {team: ours, at: [0, 1.8], facing: -90}
  - {team: theirs, at: [0.3, 0], facing: 180}
point:
  ours: pass & count(pass since restart) = 10
  theirs: touch
