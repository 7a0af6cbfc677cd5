# The T1 of the 3D league with our own walk and kick, as `join 3d --body t1` plays it.
# dev/benchmarks/league-3d/t1_trials.py measures the speeds, the kick and the ball on RCSSServerMJ.
format: 1
drive: legged
cycle: 0.08
latency: 0.1
radius: 0.25
forward-speed: 1.55
sideways-speed: 0.6
backward-speed: 0.7
turn-degrees-per-second: 110
acceleration: 2

view-degrees: 120
view-above-degrees: 60
view-below-degrees: 60
view-range: 60
camera-height: 1.05
neck-degrees: 80
neck-down-degrees: 40

foot-radius: 0.22
kick-reach: 0.9
kick-degrees: 22
kick-aim-degrees: 22
kick-distance: 14
kick-error-degrees: 7
kick-seconds: 0.5

ball-radius: 0.11
ball-deceleration: 0.6
