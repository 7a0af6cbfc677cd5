# Their free kick outside our box.
format: 1
ground: grass
pitch: soccer-2d
body: disc
seconds: 20
restart: {kind: free-kick, for: theirs}
objects:
  - {kind: ball, at: [-31, 4]}
players:
  - {team: ours, at: [-50, 0], scatter: 1, facing: 11}
  - {team: ours, at: [-5, 1], scatter: 3, facing: 173}
  - {team: ours, at: [-38, -3], scatter: 3, facing: 43}
  - {team: ours, at: [-38, 13], scatter: 3, facing: -52}
  - {team: ours, at: [-38, -11], scatter: 3, facing: 65}
  - {team: ours, at: [-31, 2], scatter: 3, facing: 97}
  - {team: ours, at: [-25, 11], scatter: 3, facing: -130}
  - {team: ours, at: [-25, -9], scatter: 3, facing: 117}
  - {team: ours, at: [-6, 21], scatter: 3, facing: -146}
  - {team: ours, at: [-6, -20], scatter: 3, facing: 137}
  - {team: ours, at: [-38, 4], scatter: 3, facing: -4}
  - {team: theirs, at: [50, 0], scatter: 1, facing: 177}
  - {team: theirs, at: [-35, 1], scatter: 3, facing: 37}
  - {team: theirs, at: [0, 6], scatter: 3, facing: -176}
  - {team: theirs, at: [0, -15], scatter: 3, facing: 148}
  - {team: theirs, at: [0, 18], scatter: 3, facing: -156}
  - {team: theirs, at: [-14, 2], scatter: 3, facing: 173}
  - {team: theirs, at: [-23, -9], scatter: 3, facing: 124}
  - {team: theirs, at: [-23, 12], scatter: 3, facing: -138}
  - {team: theirs, at: [-35, -14], scatter: 3, facing: 77}
  - {team: theirs, at: [-35, 15], scatter: 3, facing: -69}
  - {team: theirs, at: [0, -4], scatter: 3, facing: 166}
