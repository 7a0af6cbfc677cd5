# The conceptual layer of Play Everywhere.
ball:
goalpost: {is-a: post, width: 0.1}
can: {is-a: post, width: [0.053, 0.085]}
post: {is-part-of: goal}
goal:
  is-part-of: pair-of-goals
  apart: {any: [0.6, 3], sphere: [2, 15]}
pair-of-goals: {is-part-of: pitch, facing: 40}
field-lines: {is-part-of: pitch}
pitch:
teammate:
opponent:
