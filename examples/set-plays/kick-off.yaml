# Our kick-off.
format: 1
ground: grass
pitch: soccer-2d
body: disc
seconds: 30
restart: kick-off
objects:
  - {kind: ball, at: [0, 0]}
players:
  - {team: ours, at: [-48, 0]}
  - {team: ours, at: [-36, -20]}
  - {team: ours, at: [-38, -7]}
  - {team: ours, at: [-38, 7]}
  - {team: ours, at: [-36, 20]}
  - {team: ours, at: [-22, -20]}
  - {team: ours, at: [-24, -7]}
  - {team: ours, at: [-24, 7]}
  - {team: ours, at: [-22, 20]}
  - {team: ours, at: [-10, -6]}
  - {team: ours, at: [-10, 6]}
  - {team: theirs, at: [48, 0]}
  - {team: theirs, at: [36, 20]}
  - {team: theirs, at: [38, 7]}
  - {team: theirs, at: [38, -7]}
  - {team: theirs, at: [36, -20]}
  - {team: theirs, at: [22, 20]}
  - {team: theirs, at: [24, 7]}
  - {team: theirs, at: [24, -7]}
  - {team: theirs, at: [22, -20]}
  - {team: theirs, at: [10, 6]}
  - {team: theirs, at: [10, -6]}
