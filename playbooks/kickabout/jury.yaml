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

  # With no goal to play for, the policy of the rules leads to their points.
  for-points:
    holds: [for-points, at-ball]
    level: ball
    role: striker
    use: playBall
  no-time-to-survey:
    holds: [for-points, sees opponent]
    level: ball
    drop: survey
  offer-for-points:
    holds: for-points
    level: ball
    role: supporter
    use: [runIntoSpace, offerPass]
  uncontested:
    holds: not contested
    drop: [strike, runWithBall, passToBest, runIntoSpace]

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
  set-plays:
    holds: contested
    use: setPlay
  in-play:
    holds: contested
    mode: play-on
    use: tackle
  # Between two episodes nobody plays the ball.
  between-tasks:
    holds: contested
    task: none
    role: striker
    use: block
  keeper-between-tasks:
    task: none
    role: keeper
    use: [cutAngle, save]

  stopped:
    mode: stopped
    drop: [intercept, block, closeDown, reachBall, findBall, playBall]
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
  penalty-kick:
    holds: penalty-next
    mode: penalty-kick
    role: [defender, supporter, keeper]
    use: takePlace
  their-penalty-kick:
    holds: penalty-next
    mode: penalty-kick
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
  receive: [setPlay, runIntoSpace, holdShape]
  setPlay: [takePlace, runIntoSpace, holdShape, mark, block]
  runIntoSpace: holdShape
  mark: holdShape
  block: holdShape
  cutAngle: holdShape
