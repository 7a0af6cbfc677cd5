# Five a side, and nobody on either team may touch the ball a third time in a row.
format: 1
ground: grass
pitch: soccer-2d
body: disc
seconds: 120
objects:
  - {kind: ball, at: [0, 0]}
players:
  - {team: ours, at: [-48, 0]}
  - {team: ours, at: [-2, 0]}
  - {team: ours, at: [-25, -8]}
  - {team: ours, at: [-20, 16]}
  - {team: ours, at: [-20, -16]}
  - {team: theirs, at: [48, 0]}
  - {team: theirs, at: [12, 0]}
  - {team: theirs, at: [25, 8]}
  - {team: theirs, at: [20, -16]}
  - {team: theirs, at: [20, 16]}
rules:
  two-touch: touch -> count(touch since pass | won | restart) <= 2
rules-for: both
breach: restart
