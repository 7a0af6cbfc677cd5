package dev.kickabout.agent.internal.behaviours.team.tactics;

import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.TacticsBoard;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.sketch.Shape;
import dev.kickabout.game.sketch.Sketch;
import java.util.OptionalDouble;
import org.hipparchus.util.FastMath;

/** The goalkeeper. */
public final class Goalkeeping {

  /** Side-on, a keeper is slower backwards and catches nothing behind, so it stands back. */
  private static final double BACK_REACHES = 0.4;

  private Goalkeeping() {}

  /** Stands on the line that halves the angle between the posts, as the ball sees them. */
  public static Proposal cutAngle(GameAnalysis analysis, Sketch sketch) {
    TacticParameters parameters = analysis.parameters(TacticParameters.class);
    TacticsBoard board = analysis.board();
    FieldPoint lies = board.ball().position();
    // The touches that set a shot up say nothing of where the ball will go.
    boolean held = analysis.situation().room(lies) < 2.5 * board.build().reach();
    FieldPoint ball =
        board.pitch().confine(held ? lies : analysis.focus(), board.metresPerPercent());
    Segment goal = board.pitch().goalOf(Team.OURS);
    double toLeft = ball.distanceTo(goal.to());
    double toRight = ball.distanceTo(goal.from());
    FieldPoint foot = goal.from().blend(goal.to(), toRight / (toLeft + toRight));
    double distance = foot.distanceTo(ball);
    double away = Scalars.clamp(distance / board.pitch().halfLength() - 0.5, 0, 1);
    double depth =
        analysis.metres(parameters.keeperNearPercent())
            + away
                * (analysis.metres(parameters.keeperFarPercent())
                    - analysis.metres(parameters.keeperNearPercent()));
    FieldPoint spot = foot.toward(ball, Math.min(depth, 0.6 * distance));
    spot = new FieldPoint(Math.max(spot.x(), foot.x() + 2 * board.build().radius()), spot.y());
    if (sketch.watched()) {
      sketch.draw("cutAngle", new Shape.Line("halves the angle", ball, foot));
    }
    if (away > 0.3) {
      return Runs.near(analysis, spot, 0.7);
    }
    double toBall = spot.directionTo(ball);
    double turn =
        Math.copySign(
            Math.toRadians(parameters.keeperSideOnDegrees()),
            Angles.wrap(analysis.situation().self().pose().heading() - toBall));
    double back = BACK_REACHES * board.build().reach() * FastMath.sin(turn);
    FieldPoint stance = spot.plus(Vector.polar(back, toBall - Math.PI / 2));
    return Runs.to(analysis, stance, OptionalDouble.of(toBall + turn), 1);
  }

  public static Proposal save(GameAnalysis analysis, Sketch sketch) {
    return analysis.duty().first() ? Proposal.act(new Action.Catch(), 0.55) : Proposal.ABSTAIN;
  }
}
