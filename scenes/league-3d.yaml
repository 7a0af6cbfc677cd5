# Seven T1s a side, as they walk and kick on RCSSServerMJ. It stands in for that server in tuning.
format: 1
ground: grass
pitch: mujoco
body: t1-mujoco
objects:
  - {kind: ball, at: [0, 0]}
players:
  - {team: ours, at: [-26, 0]}
  - {team: ours, at: [-6, 0]}
  - {team: ours, at: [-8, 3]}
  - {team: ours, at: [-15, 0]}
  - {team: ours, at: [-3, -7]}
  - {team: ours, at: [-12, -6]}
  - {team: ours, at: [-3, 9]}
  - {team: theirs, at: [26, 0], facing: 180}
  - {team: theirs, at: [6, 0], facing: 180}
  - {team: theirs, at: [8, -3], facing: 180}
  - {team: theirs, at: [15, 0], facing: 180}
  - {team: theirs, at: [3, 7], facing: 180}
  - {team: theirs, at: [12, 6], facing: 180}
  - {team: theirs, at: [3, -9], facing: 180}
