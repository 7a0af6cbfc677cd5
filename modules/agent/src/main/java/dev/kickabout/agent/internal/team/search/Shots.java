package dev.kickabout.agent.internal.team.search;

import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.internal.team.board.Board;
import dev.kickabout.agent.internal.team.board.Opening;
import dev.kickabout.agent.internal.team.board.Play;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Outcome;
import dev.kickabout.agent.semantics.Mouth;
import dev.kickabout.game.body.BallModel;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.intent.Action;
import java.util.ArrayList;
import java.util.List;
import org.hipparchus.util.FastMath;

/** Finds the likeliest shot from a spot. */
final class Shots {
  /** The error of a shot's aim beyond that of the kick itself. */
  private static final Parameter AIM = new Parameter("strike.aim-degrees", 5, 0, 45);

  /** The farthest shot, as a share of the hardest kick. */
  private static final Parameter RANGE = new Parameter("strike.range", 0.8, 0.05, 1);

  private static final Parameter LEAST = new Parameter("strike.least-chance", 0.15, 0, 1);

  /** How far a shot that nobody contests should run on, as a share of the hardest kick. */
  private static final Parameter OVERRUN = new Parameter("shoot.overrun", 0.2, 0, 1);

  static final List<Parameter> PARAMETERS = List.of(AIM, RANGE, LEAST, OVERRUN);

  private static final int AIMS = 13;

  /** How much longer or shorter than meant a ball runs. */
  private static final double LENGTH_SIGMA = 0.08;

  private final Board board;
  private final double sigma;
  private final double farthest;
  private final double least;

  Shots(Play play) {
    board = play.board();
    least = play.value(LEAST);
    sigma =
        Math.sqrt(
            Scalars.square(board.build().kickSigma())
                + Scalars.square(Math.toRadians(play.value(AIM))));
    farthest = play.value(RANGE) * board.body().ball().range(board.build().kickSpeed());
  }

  /** Through the middle of a goal that nobody keeps. */
  static Option straight(Play play, Mouth goal) {
    FieldPoint from = play.board().ball().position();
    Action.Kick kick = Opening.kickThrough(play.situation(), goal, from, play.value(OVERRUN));
    double spread = Opening.sigma(play.situation());
    double chance = 2 * Odds.positive(goal.opening(from) / 2, spread) - 1;
    return new Option(
        "shot",
        kick,
        from,
        Math.min(
            60, play.board().body().ball().secondsTo(kick.speed(), from.distanceTo(goal.middle()))),
        List.of(
            Outcome.of(Outcome.Result.SCORED, chance, goal.middle()),
            Outcome.of(Outcome.Result.LOOSE, 1 - chance, goal.middle())),
        0);
  }

  /** The shots across the mouth that are likely enough: quick, hard and lofted. */
  List<Option> all(
      FieldPoint from, Timing timing, double loft, Aiming aiming, Opposition opposition) {
    double hardest = board.build().kickSpeed();
    // Lower than a pass, to stay under the bar.
    double elevation = 0.75 * loft;
    List<Kick> kicks = new ArrayList<>();
    for (int index = 0; index < AIMS && inRange(from); index++) {
      FieldPoint aim = aim(index, AIMS);
      kicks.add(new Kick(from, aim, timing.oneTouch(), 0));
      if (timing.oneTouch() < hardest && timing.maySetUp()) {
        kicks.add(new Kick(from, aim, hardest, 0));
      }
      if (elevation > 0) {
        kicks.add(new Kick(from, aim, hardest * FastMath.cos(elevation), elevation));
      }
    }
    List<Option> shots = new ArrayList<>();
    for (Kick kick : kicks) {
      double chance = chance(kick, opposition);
      if (chance >= least) {
        shots.add(
            Option.of(
                "shot",
                aiming.at(Option.Aim.SHOT, kick),
                from,
                Math.min(60, board.body().ball().secondsTo(kick.speed(), kick.length())),
                Outcome.of(Outcome.Result.SCORED, chance, kick.to()),
                kick.to()));
      }
    }
    return shots;
  }

  private boolean inRange(FieldPoint from) {
    return from.distanceTo(board.targetGoal()) < farthest && from.x() < board.pitch().halfLength();
  }

  /** One of so many points that are spread over the mouth. */
  FieldPoint aim(int index, int count) {
    return new FieldPoint(
        board.pitch().halfLength(),
        board.pitch().layout().goal().width() * ((index + 0.5) / count - 0.5));
  }

  double chance(Kick kick, Opposition opposition) {
    BallModel ball = board.body().ball();
    double length = kick.length();
    double seconds = ball.secondsTo(kick.speed(), length);
    if (Double.isInfinite(seconds)
        || kick.heightAfter(seconds) > board.pitch().layout().goal().height()) {
      return 0;
    }
    double half = board.pitch().layout().goal().width() / 2 - ball.radius();
    double spread =
        sigma * length * length / Math.max(ball.radius(), kick.to().x() - kick.from().x());
    double onTarget =
        Odds.positive(half - kick.to().y(), spread) - Odds.positive(-half - kick.to().y(), spread);
    double range = ball.range(kick.speed());
    return onTarget
        * Odds.positive(range - length, LENGTH_SIGMA * range)
        * opposition.against(kick, seconds, false).chance();
  }

  /** A quick look at the corners and the middle, for a spot that the ball has yet to get to. */
  double roughChance(FieldPoint from, double speed, Opposition opposition) {
    double best = 0;
    for (int index = 0; index < 5 && inRange(from); index += 2) {
      best = Math.max(best, chance(new Kick(from, aim(index, 5), speed, 0), opposition));
    }
    return best;
  }
}
