actions:
  press: intercept
  defend: holdShape
