# What things are, and what they make together. A whole is two parts: two of one concept,
# or one each of two. Its `apart` is in metres, and its `facing` in degrees from square-on.
ball:
goalpost: {is-a: post}
can: {is-a: post}
post: {is-part-of: goal}
goal:
  is-part-of: pair-of-goals
  apart: {any: [0.6, 3], sphere: [2, 15], disc: [2, 15]}
pair-of-goals: {is-part-of: pitch, facing: 40}
field-lines: {is-part-of: pitch}
pitch:
teammate:
opponent:
