draw: mode

# Each rule that applies adds the behaviours that it uses, and takes out those that it drops.
rules:
  always:
    use: lookAround
  alone:
    holds: [not in-match, not contested]
    use: [survey, findBall]
  by-the-ball:
    task: none
    role: striker
    use: reachBall

  # In a match, until the player knows where it and the ball are.
  off-the-ball:
    holds: [in-match, not contested]
    use: [stayInFormation, stayInField]
    drop: offerPass
  to-the-ball:
    holds: [in-match, not contested]
    role: striker
    use: findBall

  contested:
    holds: contested
    use: [holdShape, scan, seekBall, talk, awaitTeam]
    drop: [reachBall, shoot, carryBall, passToTeammate, offerPass]
  in-play:
    holds: contested
    mode: play-on
    use: tackle
  # For the moment between two episodes. Nobody shoots without the policy.
  between-tasks:
    holds: contested
    task: none
    role: striker
    use: [block, passToBest, runWithBall, shield, clear]
  keeper-between-tasks:
    task: none
    role: keeper
    use: [cutAngle, save]

  stopped:
    mode: stopped
    drop: [intercept, block, closeDown, reachBall, findBall]
  their-restart:
    holds: [not may-play, not contested]
    use: [stayInFormation, keepDistance]
    drop: [task, findBall]
  their-ball:
    holds: not may-play
    drop: [closeDown, intercept]
  kick-off:
    mode: kick-off
    role: [defender, supporter, keeper]
    use: takePlace
  their-kick-off:
    mode: kick-off
    restart: theirs
    use: takePlace
  lining-up:
    mode: [before-kick-off, ready]
    use: takePlace
    drop: keepDistance
  standing:
    mode: [set, over]
    use: standStill
    drop: keepDistance
  penalised:
    holds: penalised
    use: standStill
    drop: [takePlace, keepDistance]

subsumes:
  receive: [runIntoSpace, holdShape]
  runIntoSpace: holdShape
  mark: holdShape
  block: holdShape
  cutAngle: holdShape
