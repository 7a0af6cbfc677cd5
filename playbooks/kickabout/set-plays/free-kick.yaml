# Outside their box: taken before they have settled, to whichever of two is free.
format: 1
restart: [free-kick, indirect-free-kick]
body: disc
pitch: soccer-2d
ball: [29, 10]
zone: {x: [24, 35], y: [0, 18]}
wait: 1.5
players:
  short: {at: [34, 12], anchor: ball}
  deep: {at: [39, 5], anchor: ball}
