start: [isat robot1 strikerposition, isat ball ballposition]

places:
  ballposition: ball
  kickingposition: shot
  goaltarget: goal
  strikerposition: start

fluents:
  isat: paper-place
  ballsafe: not opponent-near
  ballpassed: passed
  goalscored: scored

actions:
  reach-ball: reachBall
  carry-ball: carryBall
  kick-ball: carryBall
  kick-to-goal: ballTowardsGoal
  carry-to-goal: ballTowardsGoal
  pass-ball: Pass
  move-robot: paperWalk

roles:
  striker: nearest-to-ball
  supporter: always
