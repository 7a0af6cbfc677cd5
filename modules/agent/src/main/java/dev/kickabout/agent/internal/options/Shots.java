package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.OpenShot;
import dev.kickabout.agent.internal.analysis.TacticsBoard;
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

  private static final int AIMS = 13;

  /** A shot that fails from afar is as good as a clearance, so far less likely ones are tried. */
  private static final double LONG_ODDS = 0.15;

  private static final double ANY_ODDS = 0.01;

  /** How much longer or shorter than meant a ball runs. */
  private static final double LENGTH_SIGMA = 0.08;

  private final TacticsBoard board;
  private final double sigma;
  private final double farthest;
  private final double least;
  private final double leastIfSoft;

  /** With {@code longOdds}, unlikely hard shots are kept for a valuation that knows better. */
  Shots(GameAnalysis analysis, boolean longOdds) {
    KickParameters parameters = analysis.parameters(KickParameters.class);
    board = analysis.board();
    leastIfSoft =
        parameters.leastShotChance() * (longOdds || board.shootsFromAnywhere() ? LONG_ODDS : 1);
    least = longOdds ? ANY_ODDS * parameters.leastShotChance() : leastIfSoft;
    sigma =
        Math.sqrt(
            Scalars.square(board.build().kickSigma())
                + Scalars.square(Math.toRadians(parameters.shotErrorDegrees())));
    farthest = parameters.shotRangeShare() * board.body().ball().range(board.build().kickSpeed());
  }

  /** Through the middle of a goal that nobody keeps. */
  static Option straight(GameAnalysis analysis, Mouth goal) {
    FieldPoint from = analysis.board().ball().position();
    Action.Kick kick =
        OpenShot.kickThrough(
            analysis.situation(),
            goal,
            from,
            analysis.parameters(KickParameters.class).overrunShare());
    double spread = OpenShot.sigma(analysis.situation());
    double chance = 2 * Odds.positive(goal.opening(from) / 2, spread) - 1;
    return new Option(
        "shot",
        kick,
        from,
        Math.min(
            60,
            analysis.board().body().ball().secondsTo(kick.speed(), from.distanceTo(goal.middle()))),
        List.of(
            Outcome.of(Outcome.Result.SCORED, chance, goal.middle()),
            Outcome.of(Outcome.Result.LOOSE, 1 - chance, goal.middle())),
        0);
  }

  /** The shots across the mouth that are likely enough: quick, hard and lofted. */
  List<Option> all(
      FieldPoint from,
      TimeCost timeCost,
      double loft,
      KickTolerance kickTolerance,
      OpponentModel opponents) {
    double hardest = board.build().kickSpeed();
    // Lower than a pass, to stay under the bar.
    double elevation = 0.75 * loft;
    List<KickPath> kicks = new ArrayList<>();
    for (int index = 0; index < AIMS && inRange(from); index++) {
      FieldPoint aim = aim(index, AIMS);
      double atOnce = Math.min(hardest, timeCost.speedAtOnce(from.directionTo(aim)));
      kicks.add(new KickPath(from, aim, atOnce, 0));
      if (atOnce < hardest && timeCost.maySetUp() && timeCost.spoilt() == 0) {
        kicks.add(new KickPath(from, aim, hardest, 0));
      }
      if (elevation > 0) {
        kicks.add(new KickPath(from, aim, hardest * FastMath.cos(elevation), elevation));
      }
    }
    List<Option> shots = new ArrayList<>();
    for (KickPath kick : kicks) {
      double chance = chance(kick, opponents);
      if (chance >= (kick.speed() < hardest ? leastIfSoft : least)) {
        shots.add(
            Option.of(
                "shot",
                kickTolerance.at(Option.Aim.SHOT, kick),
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

  double chance(KickPath kick, OpponentModel opponents) {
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
        * opponents.against(kick, seconds, false).chance();
  }

  /** A quick look at the corners and the middle, for a spot that the ball has yet to get to. */
  double roughChance(FieldPoint from, double speed, OpponentModel opponents) {
    double best = 0;
    for (int index = 0; index < 5 && inRange(from); index += 2) {
      best = Math.max(best, chance(new KickPath(from, aim(index, 5), speed, 0), opponents));
    }
    return best;
  }
}
