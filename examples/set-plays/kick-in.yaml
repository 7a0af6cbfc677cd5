# Our kick-in in their third.
format: 1
ground: grass
pitch: soccer-2d
body: disc
seconds: 20
restart: kick-in
objects:
  - {kind: ball, at: [34, 34]}
players:
  - {team: ours, at: [-50, 3], scatter: 1, facing: 20}
  - {team: ours, at: [37, 6], scatter: 3, facing: 97}
  - {team: ours, at: [0, 5], scatter: 3, facing: 40}
  - {team: ours, at: [0, 27], scatter: 3, facing: 12}
  - {team: ours, at: [0, -6], scatter: 3, facing: 50}
  - {team: ours, at: [16, 15], scatter: 3, facing: 46}
  - {team: ours, at: [25, 23], scatter: 3, facing: 51}
  - {team: ours, at: [25, 3], scatter: 3, facing: 74}
  - {team: ours, at: [37, 19], scatter: 3, facing: 102}
  - {team: ours, at: [37, -9], scatter: 3, facing: 94}
  - {team: ours, at: [0, 15], scatter: 3, facing: 29}
  - {team: theirs, at: [50, 3], scatter: 1, facing: 118}
  - {team: theirs, at: [7, 8], scatter: 3, facing: 43}
  - {team: theirs, at: [40, 10], scatter: 3, facing: 105}
  - {team: theirs, at: [40, -4], scatter: 3, facing: 99}
  - {team: theirs, at: [40, 18], scatter: 3, facing: 110}
  - {team: theirs, at: [33, 12], scatter: 3, facing: 87}
  - {team: theirs, at: [27, 3], scatter: 3, facing: 77}
  - {team: theirs, at: [27, 22], scatter: 3, facing: 60}
  - {team: theirs, at: [8, -14], scatter: 3, facing: 61}
  - {team: theirs, at: [8, 27], scatter: 3, facing: 15}
  - {team: theirs, at: [40, 3], scatter: 3, facing: 102}
