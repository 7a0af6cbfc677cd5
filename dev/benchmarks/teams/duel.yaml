# One NAO against one, with no keepers.
format: 1
pitch: spl
seconds: 240
objects:
  - {kind: ball, at: [0.0, 0.0], scatter: 1.0}
players:
  - {team: ours, at: [-2.0, 0.0], scatter: 1.0, facing: any}
  - {team: theirs, at: [2.0, 0.0], scatter: 1.0, facing: any}
