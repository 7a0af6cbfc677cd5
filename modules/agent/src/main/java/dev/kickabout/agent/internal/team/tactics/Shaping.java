package dev.kickabout.agent.internal.team.tactics;

import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.internal.team.board.Play;
import dev.kickabout.agent.internal.team.board.Runs;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.sketch.Shape;
import dev.kickabout.game.sketch.Sketch;

/** Keeps the team's shape, at the effort that the moment is worth. */
public final class Shaping {
  private static final double SPRINT = 1;
  private static final double RUN = 0.75;
  private static final double JOG = 0.45;
  private static final double TROT = 0.3;

  private Shaping() {}

  public static Proposal holdShape(Play play, Sketch sketch) {
    FieldPoint place = play.place();
    if (sketch.watched() && Double.isFinite(play.board().offsideLine())) {
      double x = play.board().offsideLine();
      double y = play.board().pitch().halfWidth();
      sketch.draw(
          "holdShape", new Shape.Line("offside line", new FieldPoint(x, -y), new FieldPoint(x, y)));
    }
    return Runs.near(play, place, effort(play, place));
  }

  /** Sprints are for getting back when the goal is in danger, and for keeping up with an attack. */
  static double effort(Play play, FieldPoint spot) {
    if (play.situation().game().mode() != PlayMode.PLAY_ON) {
      return JOG;
    }
    double ball = play.focus().x() / play.board().pitch().halfLength();
    double ahead = (spot.x() - play.here().x()) / play.board().unit();
    if (play.duty().defending()) {
      return switch (play.line()) {
        case DEFENCE ->
            (ahead < -3 && ball < 0.3) || ball < -0.55 ? SPRINT : ball < 0.2 ? RUN : JOG;
        case MIDFIELD -> ball < -0.6 && ahead < -4 ? SPRINT : ball < -0.3 ? RUN : JOG;
        case ATTACK -> TROT;
      };
    }
    return switch (play.line()) {
      case DEFENCE -> JOG;
      case MIDFIELD -> ball > 0.4 && ahead > 3 ? SPRINT : ball > 0.2 ? RUN : JOG;
      case ATTACK -> ball > 0.6 || (ball > 0.2 && ahead > 2) ? SPRINT : ball > -0.3 ? RUN : JOG;
    };
  }
}
