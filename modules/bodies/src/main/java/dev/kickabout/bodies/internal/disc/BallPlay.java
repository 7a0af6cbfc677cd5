package dev.kickabout.bodies.internal.disc;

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

  Command command(Action action, Duel duel, Circumstances rules) {
    Command command = choose(action, duel, rules);
    if (command instanceof Command.Kick || command instanceof Command.Tackle) {
      lastTouch.played();
    }
    if (command instanceof Command.Tackle || command instanceof Command.Catch) {
      lungedAt = time;
    }
    return command;
  }

  private Command choose(Action action, Duel duel, Circumstances rules) {
    GameState game = rules.game();
    boolean resting = duel.ball().velocity().length() < RESTING;
    if (game.mode() != PlayMode.PLAY_ON && (resting || game.mode() != PlayMode.GOAL_KICK)) {
      return restart(action, duel, rules);
    }
    if (time - restartedAt < BARRED_SECONDS || game.mode() == PlayMode.GOAL_KICK) {
      // The taker of a restart may not run and touch the ball again.
      return Travel.face(duel.legs(), duel.self(), directionOfBall(duel));
    }
    if (action instanceof Action.Kick kick) {
      return inReach(duel) ? kick(kick, duel) : intercept(duel, kick.direction());
    } else if (action instanceof Action.Shield shield) {
      return inReach(duel) ? new Holding(duel).shield(shield.from(), 0) : intercept(duel, 0);
    } else if (action instanceof Action.Tackle tackle) {
      return tackle(tackle.direction(), duel, rules.booked());
    }
    return action instanceof Action.Catch && keeper ? keep(duel) : intercept(duel, 0);
  }

  /** A ball at the very edge of reach is tried only if it is about to get away. */
  private boolean inReach(Duel duel) {
    double reach = duel.feet().reach();
    double distance = duel.ballDistance();
    if (Math.abs(distance - reach) > REACH_DOUBT) {
      return distance < reach;
    }
    return duel.rivals().threat(duel.ball().next().position(), 1) > 0.5
        || (!lastTouch.mine()
            && new Interception(duel, reach, 0).nextGap() > reach - 2 * REACH_DOUBT);
  }

  private static Command intercept(Duel duel, double facing) {
    return new Interception(duel, duel.feet().reach(), facing).command();
  }

  private Command kick(Action.Kick kick, Duel duel) {
    if (kick.speed() < DRIBBLE_SPEED) {
      return new Dribbling(duel, kick.direction()).command();
    }
    Kicking kicking = new Kicking(duel, kick.direction(), perCycle(kick, duel));
    boolean contested = duel.rivals().onBall(duel.ball().position()).isPresent();
    if (kick.tolerance() >= ROUGH || contested || setUpsBefore >= MOST_SET_UPS) {
      return kicking.atOnce();
    }
    Optional<Command> setUp = kicking.setUp(setUpsBefore == 0);
    setUps = setUp.isPresent() ? setUpsBefore + 1 : 0;
    return setUp.orElseGet(kicking::atOnce);
  }

  private Command tackle(double direction, Duel duel, boolean booked) {
    if (inReach(duel)) {
      return hardKick(duel, direction);
    }
    // Still standing just after a lunge, it has felled the opponent and can take the ball.
    boolean felled = time - lungedAt < LUNGE_SECONDS;
    return (felled ? Optional.<Command>empty() : Tackling.toward(duel, direction, booked))
        .orElseGet(() -> intercept(duel, directionOfBall(duel)));
  }

  /** A back pass is caught only to stop a goal, and a ball that may not be caught is cleared. */
  private Command keep(Duel duel) {
    boolean goalBound = Keeping.endsInGoal(Team.OURS, duel.ball(), duel.pitch());
    boolean canCatch = Keeping.inOwnArea(duel) && time - lungedAt >= LUNGE_SECONDS;
    boolean unpressed = duel.rivals().threat(duel.ball().position(), 1) == 0;
    boolean mayCatch =
        canCatch && !lastTouch.byTeammate() && !(lastTouch.perhapsByTeammate() && unpressed);
    boolean lastResort =
        goalBound
            && canCatch
            && (duel.ball().velocity().length() > 1.5
                || new Interception(duel, duel.feet().reach(), 0).nextGap() > duel.feet().reach());
    Optional<Command> grab = mayCatch || lastResort ? Keeping.grab(duel) : Optional.empty();
    if (grab.isPresent()) {
      return grab.get();
    }
    double upTheWing = Math.copySign(Math.PI / 5, duel.ball().position().y());
    if (inReach(duel) && (!mayCatch || Math.abs(duel.ballFromBody().bearing()) > Math.PI / 2)) {
      return hardKick(duel, upTheWing);
    }
    double reach = mayCatch ? duel.disc().hands().reach() : duel.feet().reach();
    Interception interception = new Interception(duel, reach, directionOfBall(duel));
    boolean beaten = goalBound && interception.isHopeless();
    return (beaten ? Tackling.toward(duel, upTheWing, true) : Optional.<Command>empty())
        .orElseGet(interception::command);
  }

  private Command restart(Action action, Duel duel, Circumstances rules) {
    double facing =
        rules.holdsBall() && action instanceof Action.Kick kick
            ? kick.direction()
            : directionOfBall(duel);
    Optional<Command> step = Restarting.approach(duel, facing, rules.holdsBall());
    if (step.isPresent()) {
      return step.get();
    }
    if (!(action instanceof Action.Kick kick) || !rules.game().mayPlayBall() || !inReach(duel)) {
      return Command.REST;
    }
    restartedAt = time;
    return new Kicking(duel, kick.direction(), perCycle(kick, duel)).atOnce();
  }

  private static Command hardKick(Duel duel, double direction) {
    return new Kicking(duel, direction, duel.feet().mostSpeed()).atOnce();
  }

  private static double perCycle(Action.Kick kick, Duel duel) {
    return kick.speed() * duel.disc().build().cycle();
  }

  private static double directionOfBall(Duel duel) {
    return duel.self().next().directionTo(duel.ball().next().position());
  }
}
