format: 1
ground: carpet
pitch: playbook/lab.yaml
objects:
  - {kind: ball, at: [0.0, 0.0], scatter: 1.0}
players:
  - {team: ours, at: [-1.7, 0.0], scatter: 0.8, facing: any}
