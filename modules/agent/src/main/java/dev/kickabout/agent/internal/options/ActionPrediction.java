package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.internal.analysis.BallTrajectory;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.InterceptPoint;
import dev.kickabout.agent.internal.analysis.TacticsBoard;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Outcome;
import dev.kickabout.game.Team;
import dev.kickabout.game.body.BallModel;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import java.util.List;
import org.hipparchus.util.FastMath;

/** Works out what would come of an action that no option proposed. */
final class ActionPrediction {
  private ActionPrediction() {}

  static Option of(GameAnalysis analysis, Action action) {
    TacticsBoard board = analysis.board();
    boolean lunge =
        action instanceof Action.Tackle
            && board
                    .body()
                    .tackleChance(analysis.situation().self().pose(), board.ball().position())
                > 0;
    FieldPoint from = lunge ? board.ball().position() : analysis.intercepts().own().spot();
    if (action instanceof Action.Kick kick) {
      return kick(
          board,
          kick,
          from,
          Vector.polar(kick.speed() * FastMath.cos(kick.elevation()), kick.direction()));
    }
    if (action instanceof Action.Tackle tackle
        && board.runsIntoGoal(
            Team.THEIRS, from, Vector.polar(board.build().kickSpeed(), tackle.direction()), 0)) {
      return sure("tackle", action, from, 0, Outcome.of(Outcome.Result.SCORED, 1, from));
    }
    return action instanceof Action.Shield
        ? sure("shield", action, from, 0, Outcome.of(Outcome.Result.KEPT, 1, from))
        : sure("tackle", action, from, 0, Outcome.of(Outcome.Result.LOOSE, 1, from));
  }

  /** It goes in if it runs at the goal, and else to whoever of ours is first to it. */
  private static Option kick(
      TacticsBoard board, Action.Kick kick, FieldPoint from, Vector velocity) {
    BallModel ball = board.body().ball();
    if (board.runsIntoGoal(Team.THEIRS, from, velocity, 0)) {
      FieldPoint goal = board.targetGoal();
      double seconds =
          Math.min(
              60,
              ball.secondsTo(velocity.length(), board.area().target().orElseThrow().depth(from)));
      return sure("shot", kick, from, seconds, Outcome.of(Outcome.Result.SCORED, 1, goal));
    }
    BallTrajectory trajectory = BallTrajectory.rolling(board, from, velocity);
    FieldPoint rest =
        board.area().confine(ball.positionAfter(from, velocity, Double.POSITIVE_INFINITY), 0);
    double own = board.runModel().seconds(from.distanceTo(rest));
    double rival =
        trajectory
            .first(board.rivals())
            .map(InterceptPoint::seconds)
            .orElse(Double.POSITIVE_INFINITY);
    return trajectory
        .first(board.mates())
        .filter(mate -> mate.seconds() < Math.min(own, rival))
        .map(
            mate ->
                sure(
                    "pass",
                    kick,
                    from,
                    mate.seconds(),
                    new Outcome(Outcome.Result.PASSED, 1, mate.piece().number(), mate.spot())))
        .orElseGet(
            () ->
                sure(
                    "kick",
                    kick,
                    from,
                    Math.min(own, rival),
                    Outcome.of(Outcome.Result.LOOSE, 1, rest)));
  }

  private static Option sure(
      String kind, Action action, FieldPoint from, double seconds, Outcome outcome) {
    return new Option(kind, action, from, seconds, List.of(outcome), 0);
  }
}
