# Our corner with nobody to stop it, to see a set play go as drawn.
format: 1
ground: grass
pitch: soccer-2d
body: disc
seconds: 20
restart: corner-kick
objects:
  - {kind: ball, at: [51.5, 33]}
players:
  - {team: ours, at: [-50, 3], scatter: 1, facing: 16}
  - {team: ours, at: [44, 5], scatter: 3, facing: 75}
  - {team: ours, at: [0, 5], scatter: 3, facing: 29}
  - {team: ours, at: [0, 26], scatter: 3, facing: 7}
  - {team: ours, at: [0, -6], scatter: 3, facing: 37}
  - {team: ours, at: [29, 13], scatter: 3, facing: 41}
  - {team: ours, at: [38, 16], scatter: 3, facing: 51}
  - {team: ours, at: [38, 2], scatter: 3, facing: 67}
  - {team: ours, at: [44, 16], scatter: 3, facing: 66}
  - {team: ours, at: [44, -8], scatter: 3, facing: 80}
  - {team: ours, at: [0, 15], scatter: 3, facing: 19}
