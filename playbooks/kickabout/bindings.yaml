start: [striker]

places:
  ballposition: ball

fluents:
  isat: about-to-play
  striker: role striker
  keeper: role keeper
  defending: defending
  can-shoot: can shot
  can-pass: can pass
  shot-open: shot-best
  pass-open: pass-best
  ball-at-risk: ball-at-risk
  hemmed-in: clearance-best
  threatened: threatened
  ballpassed: passed
  goalscored: scored
  balllost: dispossessed
  goalconceded: conceded

# Where a behaviour has one name on a contested pitch and one on the street, jury.yaml picks.
actions:
  reach-ball: [intercept, reachBall]
  kick-to-goal: [strike, shoot]
  carry-ball: [runWithBall, carryBall]
  pass-ball: [passToBest, passToTeammate]
  shield-ball: shield
  clear-ball: clear
  press: block
  support: [runIntoSpace, receive, offerPass]
  defend: [mark, closeDown]
  keep-goal: cutAngle
  save: save
  distribute: [passToBest, clear]

# Of these actions, the policy permits some, and the one with the best option is taken.
options:
  kick-to-goal: shot
  pass-ball: pass
  carry-ball: carry
  shield-ball: shield
  clear-ball: clearance

# A player takes the first role whose fluents hold.
roles:
  keeper: keeps-goal
  striker: first-to-ball
  defender: in-defence
  supporter: always

# How the page and the story say the domain's names.
words:
  robot1: "number {shirt}"
  ballposition: the ball
  isat: "{1} is at {2}"
  striker: "number {shirt} is first to the ball"
  keeper: "number {shirt} is the keeper"
  defending: the team is defending
  threatened: our goal is threatened
  can-shoot: "number {shirt} can shoot"
  can-pass: "number {shirt} can pass"
  shot-open: a shot is best
  pass-open: a pass is best
  ball-at-risk: the ball is at risk
  hemmed-in: "number {shirt} is hemmed in"
  ballpassed: the ball is passed
  goalscored: a goal is scored
  balllost: the ball is lost
  goalconceded: a goal is conceded
  reach-ball: go for the ball
  kick-to-goal: shoot
  carry-ball: run with the ball
  pass-ball: pass
  shield-ball: shield the ball
  clear-ball: clear the ball
  press: press the opponent
  support: offer a pass
  defend: defend
  keep-goal: keep goal
  save: save
  distribute: play the ball out
