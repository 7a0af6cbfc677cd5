# Poorest first. `adds` joins a rule to the goal of the level below, and `goals` replaces that goal.
no-ball:
  sleeps: [field]

ball:
  expects: [ball]
  adds:
    striker: O(isat_robot1_ballposition)
  sleeps: [field]

one-goal:
  expects: [ball, {is: post, at: [0, -0.8]}, {is: post, at: [0, 0.8]}]
  deduces: [goal]
  adds: O(goalscored)
  sleeps: [field]

two-goals:
  expects:
    - ball
    - {is: post, at: [-3, -0.8]}
    - {is: post, at: [-3, 0.8]}
    - {is: post, at: [3, -0.8]}
    - {is: post, at: [3, 0.8]}
  deduces: [goal, goal, pair-of-goals]
  sleeps: [field]

full-field:
  expects: [ball, field-lines, post, post, post, post]
  deduces: [goal, goal, pair-of-goals, pitch]
  # The attackers score without giving the ball away or leaving our goal open.
  adds:
    striker: H(!balllost) & H(!goalconceded)
    supporter: H(!balllost) & H(!goalconceded)
  # The others win it back.
  goals:
    defender: Y(defending) & !defending & H(!goalconceded)
    keeper: Y(defending) & !defending & H(!goalconceded)
  sleeps: [can]
