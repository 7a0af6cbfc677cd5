# So near our goal, the only lawful place in the ball's way is on the goal line.
format: 1
restart: indirect-free-kick
for: theirs
body: disc
pitch: soccer-2d
ball: [-47, 6]
zone: {x: [-52.5, -44], y: [-14, 14]}
players:
  keeper: {at: [-52.5, 2.8], shirt: 1}
  near-post: {at: [-52.5, 5.7]}
  middle: {at: [-52.5, -0.2]}
  far-post: {at: [-52.5, -3.6]}
