# Three runners in a row, each setting off as the ball goes to the one before.
format: 1
restart: corner-kick
body: disc
pitch: soccer-2d
ball: [51.5, 33]
wait: 5
players:
  short: {at: [39, 27], runs: [{to: [44, 21], delay: 3.9}]}
  near: {at: [40, 17], runs: [{to: [46, 12], after: 1}]}
  late: {at: [33, 9], runs: [{to: [38, 5], after: 2}]}
  screen: {at: [39, 8]}
  edge: {at: [36, -10]}
  far-post: {at: [48, -9]}
  near-post: {at: [45, 4]}
passes: [short, near, late]
give-up: {pass-chance: 0.3}
