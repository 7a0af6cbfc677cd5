package dev.kickabout.agent.internal.behaviours.team.tactics;

import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.sketch.Shape;
import dev.kickabout.game.sketch.Sketch;

/** Keeps the team's shape, at the effort that the moment is worth. */
public final class HoldShape {
  private static final double SPRINT = 1;
  private static final double RUN = 0.75;
  private static final double JOG = 0.45;
  private static final double TROT = 0.3;

  private HoldShape() {}

  public static Proposal holdShape(GameAnalysis analysis, Sketch sketch) {
    FieldPoint place = analysis.place();
    if (sketch.watched() && Double.isFinite(analysis.board().offsideLine())) {
      double x = analysis.board().offsideLine();
      double y = analysis.board().pitch().halfWidth();
      sketch.draw(
          "holdShape", new Shape.Line("offside line", new FieldPoint(x, -y), new FieldPoint(x, y)));
    }
    return Runs.near(analysis, place, effort(analysis, place));
  }

  /** Sprints are for getting back when the goal is in danger, and for keeping up with an attack. */
  static double effort(GameAnalysis analysis, FieldPoint spot) {
    if (analysis.situation().game().mode() != PlayMode.PLAY_ON) {
      return JOG;
    }
    double ball = analysis.focus().x() / analysis.board().pitch().halfLength();
    double ahead = (spot.x() - analysis.here().x()) / analysis.board().metresPerPercent();
    if (analysis.duty().defending()) {
      return switch (analysis.line()) {
        case DEFENCE ->
            (ahead < -3 && ball < 0.3) || ball < -0.55 ? SPRINT : ball < 0.2 ? RUN : JOG;
        case MIDFIELD -> ball < -0.6 && ahead < -4 ? SPRINT : ball < -0.3 ? RUN : JOG;
        case ATTACK -> TROT;
      };
    }
    return switch (analysis.line()) {
      case DEFENCE -> ball > 0.2 && ahead > 8 ? RUN : JOG;
      case MIDFIELD -> ball > 0.4 && ahead > 3 ? SPRINT : ball > 0.2 ? RUN : JOG;
      case ATTACK -> ball > 0.6 || (ball > 0.2 && ahead > 2) ? SPRINT : ball > -0.3 ? RUN : JOG;
    };
  }
}
