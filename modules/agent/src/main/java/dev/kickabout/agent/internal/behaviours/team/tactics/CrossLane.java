package dev.kickabout.agent.internal.behaviours.team.tactics;

import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.TeamShape;
import dev.kickabout.game.geometry.FieldPoint;
import java.util.Comparator;
import java.util.Optional;

/**
 * The way of a cross from the wing. No forward is offside behind the ball, and a marker starts each
 * run late, so one defender leaves the marking and waits level with the ball.
 *
 * @param guard that defender's shirt
 */
record CrossLane(int guard, FieldPoint spot) {
  /** A cross comes from beyond these shares of the half length and of the half width. */
  private static final double DEEP = 0.5;

  private static final double WIDE = 0.42;

  /**
   * In percent of the pitch: how far goal side of the ball, and how near to the goal line at most.
   */
  private static final double GOAL_SIDE_PERCENT = 1.2;

  private static final double DEEPEST_PERCENT = 5;

  /** Absent unless they have the ball on a wing near our goal. */
  static Optional<CrossLane> of(GameAnalysis analysis) {
    double aside = analysis.metres(analysis.parameters(TacticParameters.class).lanePercent());
    FieldPoint ball = analysis.focus();
    double half = analysis.board().pitch().halfLength();
    if (aside == 0
        || !analysis.duty().defending()
        || analysis.isRestart()
        || ball.x() > -DEEP * half
        || Math.abs(ball.y()) < WIDE * analysis.board().pitch().halfWidth()) {
      return Optional.empty();
    }
    double side = Math.signum(ball.y());
    double x =
        Math.max(
            ball.x() - analysis.metres(GOAL_SIDE_PERCENT), analysis.metres(DEEPEST_PERCENT) - half);
    return guard(analysis, side)
        .map(shirt -> new CrossLane(shirt, new FieldPoint(x, side * aside)));
  }

  /** The centre back on that side, or the full back where the two have changed jobs. */
  private static Optional<Integer> guard(GameAnalysis analysis, double side) {
    TeamShape shape = analysis.shape();
    int chaser = MarkerAssignment.chaser(analysis);
    return analysis.situation().briefing().lineup().fieldPlayers().stream()
        .filter(shirt -> shape.lineOf(shirt) == TeamShape.Line.DEFENCE)
        .sorted(Comparator.comparingDouble(shirt -> -side * shape.placeOf(shirt).y()))
        .limit(2)
        .filter(shirt -> shirt != chaser)
        .reduce((outer, inner) -> inner);
  }
}
