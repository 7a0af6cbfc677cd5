actions:
  press: intercept
  defend: holdShape
  keep-goal: holdShape
  save: holdShape
