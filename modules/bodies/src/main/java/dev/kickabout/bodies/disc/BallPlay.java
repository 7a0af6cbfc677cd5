package dev.kickabout.bodies.disc;

import dev.kickabout.game.GameState;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.intent.Action;
import java.util.Optional;

/** Turns the actions that go for the ball into commands, within the rules of who may touch it. */
final class BallPlay {
  /** A slower kick, in metres a second, is one that the kicker keeps up with: a dribble. */
  private static final double DRIBBLE_SPEED = 9;

  /** A kick that may be this far off its aim is wanted at once. */
  private static final double ROUGH = 0.3;

  /** In metres a cycle. */
  private static final double SHOT_SPEED = 1.5;

  private static final int MOST_SET_UPS = 2;
  private static final double REACH_DOUBT = 0.04;
  private static final double RESTING = 0.05;

  /** For this long a charged opponent stays down, and a keeper who missed cannot catch again. */
  private static final double LUNGE_SECONDS = 0.45;

  /** By this time somebody else has played a restart's ball, seen or not. */
  private static final double BARRED_SECONDS = 4;

  private final boolean keeper;
  private final LastTouch lastTouch = new LastTouch();
  private double restartedAt = Double.NEGATIVE_INFINITY;
  private double lungedAt = Double.NEGATIVE_INFINITY;
  private double time;
  private int setUps;
  private int setUpsBefore;

  BallPlay(boolean keeper) {
    this.keeper = keeper;
  }

  /** A kick that is neither a dribble nor worth setting up. */
  static Action.Kick atOnce(Action.Kick kick) {
    return new Action.Kick(
        kick.direction(),
        Math.max(kick.speed(), DRIBBLE_SPEED),
        kick.elevation(),
        Math.max(kick.tolerance(), ROUGH));
  }

  /** To be called in every cycle, before {@link #command}. */
  void watch(Disc disc, Belief belief, GameState game) {
    lastTouch.watch(disc, belief, game);
    time = belief.time();
    setUpsBefore = setUps;
    setUps = 0;
    if (!lastTouch.mine() && game.mode() == PlayMode.PLAY_ON) {
      restartedAt = Double.NEGATIVE_INFINITY;
    }
  }

  BodyCommand command(Action action, BallContest contest, RefereeConstraints rules) {
    BodyCommand command = choose(action, contest, rules);
    if (command instanceof BodyCommand.Kick || command instanceof BodyCommand.Tackle) {
      lastTouch.played();
    }
    if (command instanceof BodyCommand.Tackle || command instanceof BodyCommand.Catch) {
      lungedAt = time;
    }
    return command;
  }

  private BodyCommand choose(Action action, BallContest contest, RefereeConstraints rules) {
    GameState game = rules.game();
    boolean resting = contest.ball().velocity().length() < RESTING;
    if (game.mode() != PlayMode.PLAY_ON && (resting || game.mode() != PlayMode.GOAL_KICK)) {
      return restart(action, contest, rules);
    }
    if (time - restartedAt < BARRED_SECONDS || game.mode() == PlayMode.GOAL_KICK) {
      // The taker of a restart may not run and touch the ball again.
      return GoToSkill.face(contest.dashModel(), contest.self(), directionOfBall(contest));
    }
    if (action instanceof Action.Kick kick) {
      return inReach(contest) ? kick(kick, contest) : intercept(contest, kick.direction());
    } else if (action instanceof Action.Shield shield) {
      return inReach(contest)
          ? new HoldSkill(contest).shield(shield.from(), 0)
          : intercept(contest, 0);
    } else if (action instanceof Action.Tackle tackle) {
      return tackle(tackle.direction(), contest, rules.booked());
    }
    return action instanceof Action.Catch && keeper ? keep(contest) : intercept(contest, 0);
  }

  /** A ball at the very edge of reach is tried only if it is about to get away. */
  private boolean inReach(BallContest contest) {
    double reach = contest.kickModel().reach();
    double distance = contest.ballDistance();
    if (Math.abs(distance - reach) > REACH_DOUBT) {
      return distance < reach;
    }
    return contest.rivals().threat(contest.ball().next().position(), 1) > 0.5
        || (!lastTouch.mine()
            && new InterceptSkill(contest, reach, 0).nextGap() > reach - 2 * REACH_DOUBT);
  }

  private static BodyCommand intercept(BallContest contest, double facing) {
    return new InterceptSkill(contest, contest.kickModel().reach(), facing).command();
  }

  private BodyCommand kick(Action.Kick kick, BallContest contest) {
    if (kick.speed() < DRIBBLE_SPEED) {
      return new DribbleSkill(contest, kick.direction()).command();
    }
    KickSkill kicking = new KickSkill(contest, kick.direction(), perCycle(kick, contest));
    boolean contested = contest.rivals().onBall(contest.ball().position()).isPresent();
    if (kick.tolerance() >= ROUGH || contested || setUpsBefore >= MOST_SET_UPS) {
      return kicking.atOnce();
    }
    Optional<BodyCommand> setUp = kicking.setUp(setUpsBefore == 0);
    setUps = setUp.isPresent() ? setUpsBefore + 1 : 0;
    return setUp.orElseGet(kicking::atOnce);
  }

  private BodyCommand tackle(double direction, BallContest contest, boolean booked) {
    if (inReach(contest)) {
      return hardKick(contest, direction);
    }
    // Still standing just after a lunge, it has felled the opponent and can take the ball.
    boolean felled = time - lungedAt < LUNGE_SECONDS;
    return (felled ? Optional.<BodyCommand>empty() : TackleSkill.toward(contest, direction, booked))
        .orElseGet(() -> intercept(contest, directionOfBall(contest)));
  }

  /** A back pass is caught only to stop a goal, and a ball that may not be caught is cleared. */
  private BodyCommand keep(BallContest contest) {
    boolean goalBound = CatchSkill.endsInGoal(Team.OURS, contest.ball(), contest.pitch());
    boolean fast = contest.ball().velocity().length() > SHOT_SPEED;
    boolean canCatch = CatchSkill.inOwnArea(contest) && time - lungedAt >= LUNGE_SECONDS;
    boolean feetWillDo =
        contest.rivals().threat(contest.ball().position(), 1) == 0
            || (!goalBound && inReach(contest));
    boolean mayCatch =
        canCatch && !lastTouch.byTeammate() && !(lastTouch.perhapsByTeammate() && feetWillDo);
    boolean lastResort =
        goalBound
            && canCatch
            && new InterceptSkill(contest, contest.kickModel().reach(), 0).nextGap()
                > contest.kickModel().reach();
    double upTheWing = Math.copySign(Math.PI / 5, contest.ball().position().y());
    boolean shot = goalBound && fast && time - lungedAt >= LUNGE_SECONDS;
    Optional<BodyCommand> grab =
        shot
            ? new SaveSkill(contest).command(upTheWing)
            : mayCatch || lastResort ? CatchSkill.grab(contest) : Optional.empty();
    if (grab.isPresent()) {
      return grab.get();
    }
    if (inReach(contest)
        && (!mayCatch || Math.abs(contest.ballFromBody().bearing()) > Math.PI / 2)) {
      return KeeperClearance.best(contest);
    }
    double reach = mayCatch ? contest.disc().hands().reach() : contest.kickModel().reach();
    InterceptSkill interception = new InterceptSkill(contest, reach, directionOfBall(contest));
    boolean beaten = goalBound && interception.isHopeless();
    return (beaten ? TackleSkill.toward(contest, upTheWing, true) : Optional.<BodyCommand>empty())
        .orElseGet(interception::command);
  }

  private BodyCommand restart(Action action, BallContest contest, RefereeConstraints rules) {
    double facing =
        rules.holdsBall() && action instanceof Action.Kick kick
            ? kick.direction()
            : directionOfBall(contest);
    Optional<BodyCommand> step = RestartSkill.approach(contest, facing, rules.holdsBall());
    if (step.isPresent()) {
      return step.get();
    }
    if (!(action instanceof Action.Kick kick) || !rules.game().mayPlayBall() || !inReach(contest)) {
      return BodyCommand.REST;
    }
    restartedAt = time;
    return new KickSkill(contest, kick.direction(), perCycle(kick, contest)).atOnce();
  }

  private static BodyCommand hardKick(BallContest contest, double direction) {
    return new KickSkill(contest, direction, contest.kickModel().mostSpeed()).atOnce();
  }

  private static double perCycle(Action.Kick kick, BallContest contest) {
    return kick.speed() * contest.disc().build().cycle();
  }

  private static double directionOfBall(BallContest contest) {
    return contest.self().next().directionTo(contest.ball().next().position());
  }
}
