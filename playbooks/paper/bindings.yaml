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

# How the page and the story say the domain's names.
words:
  robot1: "number {shirt}"
  ball: the ball
  ballposition: the ball's place
  kickingposition: a place to shoot from
  goaltarget: the goal
  strikerposition: the start
  isat: "{1} is at {2}"
  ballsafe: the ball is safe
  ballpassed: the ball is passed
  goalscored: a goal is scored
  reach-ball: go for the ball
  carry-ball: run with the ball
  kick-ball: kick the ball on
  kick-to-goal: shoot
  carry-to-goal: take the ball into the goal
  pass-ball: pass
  move-robot: walk
