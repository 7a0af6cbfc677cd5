package dev.kickabout.agent.internal.behaviours.team.tactics;

import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.TacticsBoard;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import java.util.Optional;

/** What a defender does who has nobody to mark. */
final class SpareDefender {
  private SpareDefender() {}

  static Proposal propose(GameAnalysis analysis) {
    return backUp(analysis).orElseGet(() -> cover(analysis));
  }

  /** Whoever chases a dribbler may be behind it, so the nearest spare defender bars its way. */
  private static Optional<Proposal> backUp(GameAnalysis analysis) {
    TacticsBoard board = analysis.board();
    double gap = analysis.metres(analysis.parameters(TacticParameters.class).backUpPercent());
    FieldPoint ball = analysis.focus();
    double toGoal = ball.distanceTo(board.ownGoal());
    if (gap == 0 || analysis.isRestart() || Marking.danger(board, ball) == 0 || toGoal < 2 * gap) {
      return Optional.empty();
    }
    FieldPoint spot = ball.toward(board.ownGoal(), gap);
    boolean barred =
        board.mates().stream()
            .filter(
                mate ->
                    !mate.keeper()
                        && mate.at().distanceTo(board.ownGoal()) < toGoal - board.build().reach())
            .anyMatch(mate -> mate.at().distanceTo(spot) < analysis.here().distanceTo(spot));
    return barred ? Optional.empty() : Optional.of(Runs.near(analysis, spot, 1, 0));
  }

  /** Stays a little behind their deepest forward, and leaves no gap before it. */
  private static Proposal cover(GameAnalysis analysis) {
    TacticParameters parameters = analysis.parameters(TacticParameters.class);
    FieldPoint place = analysis.place();
    double deepest =
        analysis.board().rivals().stream()
            .mapToDouble(rival -> rival.at().blend(rival.drift(), parameters.leadFactor()).x())
            .reduce(analysis.focus().x(), Math::min);
    double x =
        Scalars.clamp(
            deepest - 2 * analysis.metres(parameters.gapPercent()),
            place.x(),
            place.x() + analysis.metres(parameters.stepPercent()));
    FieldPoint spot = new FieldPoint(x, place.y());
    return Runs.near(analysis, spot, HoldShape.effort(analysis, spot));
  }
}
