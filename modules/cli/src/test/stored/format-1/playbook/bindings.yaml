start: [striker]

fluents:
  isat: about-to-play
  striker: role striker
  keeper: role keeper
  defending: defending
  shot-open: shot-best
  pass-open: pass-best
  ball-at-risk: ball-at-risk
  hemmed-in: clearance-best
  threatened: threatened
  ballpassed: passed
  goalscored: scored
  balllost: dispossessed
  goalconceded: conceded

# Where an action has a behaviour for a contested pitch and one for the street, jury.yaml picks.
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

# A player takes the first role whose fluents hold.
roles:
  keeper: keeps-goal
  striker: first-to-ball
  defender: in-defence
  supporter: always
