# Back and out to the left, away from the forwards who close the centre down.
format: 1
restart: kick-off
body: disc
pitch: soccer-2d
ball: [0, 0]
wait: 0
players:
  back: {at: [-9, 4]}
  wide: {at: [-14, 20]}
  wing: {at: [-1, 27], runs: [{to: [8, 29], after: 2}]}
passes: [back, wide]
give-up: {seconds: 5, pass-chance: 0.6}
