# Our free kick outside their box.
format: 1
ground: grass
pitch: soccer-2d
body: disc
seconds: 20
restart: free-kick
objects:
  - {kind: ball, at: [29, 10], scatter: 4}
players:
  - {team: ours, at: [-50, 1], scatter: 1, facing: 6}
  - {team: ours, at: [34, 2], scatter: 3, facing: 121}
  - {team: ours, at: [0, -2], scatter: 3, facing: 23}
  - {team: ours, at: [0, 19], scatter: 3, facing: -18}
  - {team: ours, at: [0, -13], scatter: 3, facing: 39}
  - {team: ours, at: [12, 4], scatter: 3, facing: 18}
  - {team: ours, at: [21, 14], scatter: 3, facing: -27}
  - {team: ours, at: [21, -6], scatter: 3, facing: 64}
  - {team: ours, at: [34, 17], scatter: 3, facing: -126}
  - {team: ours, at: [34, -14], scatter: 3, facing: 102}
  - {team: ours, at: [0, 8], scatter: 3, facing: 4}
  - {team: theirs, at: [50, 1], scatter: 1, facing: 157}
  - {team: theirs, at: [3, 2], scatter: 3, facing: 16}
  - {team: theirs, at: [37, 6], scatter: 3, facing: 153}
  - {team: theirs, at: [36, -10], scatter: 3, facing: 111}
  - {team: theirs, at: [36, 14], scatter: 3, facing: -150}
  - {team: theirs, at: [29, 4], scatter: 3, facing: 93}
  - {team: theirs, at: [23, -6], scatter: 3, facing: 70}
  - {team: theirs, at: [23, 14], scatter: 3, facing: -34}
  - {team: theirs, at: [5, -18], scatter: 3, facing: 49}
  - {team: theirs, at: [5, 22], scatter: 3, facing: -27}
  - {team: theirs, at: [37, -2], scatter: 3, facing: 125}
