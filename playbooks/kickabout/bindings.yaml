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
