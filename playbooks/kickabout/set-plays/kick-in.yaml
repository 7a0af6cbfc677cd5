# In their third: a run down the line, with two waiting inside for the cross.
format: 1
restart: kick-in
body: disc
pitch: soccer-2d
ball: [34, 34]
zone: {x: [28, 38]}
wait: 3
players:
  line: {at: [42, 28], anchor: ball, runs: [{to: [48, 24], delay: 2.3}]}
  inside: {at: [37, 14]}
  centre: {at: [38, 3]}
passes: [line]
give-up: {pass-chance: 0.5, shot-chance: 0.5}
