# A Booster T1, as in the humanoid league's large division.
# Size, speeds and head are those of RCSSServerMJ's model with its example walk. The kick and the
# range of view are estimates: run `kickabout calibrate`.
format: 1
drive: legged
cycle: 0.08
latency: 0.15
radius: 0.3
forward-speed: 0.9
sideways-speed: 0.5
backward-speed: 0.5
turn-degrees-per-second: 55

view-degrees: 120
view-above-degrees: 25
view-below-degrees: 45
view-range: 14
camera-height: 1.05
neck-degrees: 80
neck-down-degrees: 45

foot-radius: 0.2
kick-reach: 0.55
kick-degrees: 30
kick-distance: 11
kick-error-degrees: 8
kick-seconds: 0.6

ball-radius: 0.11
ball-deceleration: 0.5
