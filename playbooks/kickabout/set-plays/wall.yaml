# Two stand between the ball and our goal, as near as the rules allow.
format: 1
restart: [free-kick, indirect-free-kick]
for: theirs
body: disc
pitch: soccer-2d
ball: [-31, 0]
zone: {x: [-38, -26], y: [-14, 14]}
players:
  left: {at: [-41, 1.2], anchor: wall}
  right: {at: [-41, -1.2], anchor: wall}
