# What things are, and what they make together. A whole is two parts: two of one concept,
# or one each of two. Its `apart` is in metres, and its `facing` in degrees from square-on.
# A camera drops a thing that is not of its `width`, in metres.
ball: {width: [0.065, 0.22]}
goalpost: {is-a: post, width: [0.08, 0.125]}
can: {is-a: post, width: [0.053, 0.085]}
bottle: {is-a: post, width: [0.055, 0.11]}
cone: {is-a: post, width: [0.08, 0.4]}
post: {is-part-of: goal}
goal:
  is-part-of: pair-of-goals
  apart: {any: [0.6, 3], sphere: [2, 15], disc: [2, 15]}
pair-of-goals: {is-part-of: pitch, facing: 40}
field-lines: {is-part-of: pitch}
pitch:
teammate:
opponent: {width: [0.22, 0.55]}
