format: 1
name: lab
length: 6
width: 4
border: 0.5
goal: {width: 1.4}
penalty-area: {depth: 0.6, width: 2.2}
circle-radius: 0.6
