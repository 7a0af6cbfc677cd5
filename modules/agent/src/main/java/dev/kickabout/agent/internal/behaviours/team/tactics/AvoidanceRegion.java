package dev.kickabout.agent.internal.behaviours.team.tactics;

import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.TacticsBoard;
import dev.kickabout.game.Fixture;
import dev.kickabout.game.GameState;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.pitch.Area;
import java.util.Optional;

/**
 * What a player must stay out of at a restart that is not known to be ours: a circle round the
 * ball, and at a goal kick their penalty area.
 *
 * @param clear the circle's radius, with the margin
 * @param margin room for the player's own errors
 */
record AvoidanceRegion(TacticsBoard board, double clear, double margin, boolean area) {
  private static final double MARGIN_RADII = 2.5;
  private static final double ROUNDING = Math.toRadians(40);
  private static final int TURNS_TO_THE_PITCH = 18;

  static Optional<AvoidanceRegion> of(GameAnalysis analysis) {
    GameState game = analysis.situation().game();
    Optional<Fixture> fixture = analysis.situation().briefing().fixture();
    boolean theirs = game.restart() == Team.THEIRS || game.mode().isRestart();
    if (game.mayPlayBall() || !theirs || fixture.isEmpty()) {
      return Optional.empty();
    }
    double margin = MARGIN_RADII * analysis.board().build().radius();
    double distance = fixture.get().restartDistance();
    // A ball that was put down unseen may lie nearer than it is thought to.
    double doubt = Math.min(distance, 2 * analysis.board().ball().error().spread());
    return Optional.of(
        new AvoidanceRegion(
            analysis.board(),
            distance + doubt + margin,
            margin,
            game.mode() == PlayMode.GOAL_KICK));
  }

  boolean holds(FieldPoint spot) {
    return spot.distanceTo(ball()) < clear - margin / 2
        || (area && board.pitch().inPenaltyArea(Team.THEIRS, spot, -margin / 2));
  }

  /** Where to head next, to get as near to a spot as is allowed without crossing the region. */
  FieldPoint way(FieldPoint here, FieldPoint wanted) {
    FieldPoint way = roundTheBall(here, area ? beforeTheArea(wanted) : wanted);
    if (!area) {
      return way;
    }
    Area box = board.pitch().layout().penaltyArea();
    double toFront = here.x() - front();
    if (toFront < margin / 2) {
      return beforeTheArea(way);
    }
    // Level with the area, the straight way to any spot before it may lead through it.
    double side = box.width() / 2 + margin;
    double toSide = side - Math.abs(here.y());
    if (toSide < margin / 2) {
      return roundTheBall(
          here,
          new FieldPoint(
              front() - margin, Math.copySign(Math.max(side, Math.abs(here.y())), here.y())));
    }
    return toSide < toFront && here.y() * ball().y() < 0
        ? new FieldPoint(here.x(), Math.copySign(side, here.y()))
        : new FieldPoint(front(), here.y());
  }

  private FieldPoint roundTheBall(FieldPoint here, FieldPoint wanted) {
    FieldPoint spot = board.pitch().confine(wanted, 0);
    if (spot.distanceTo(ball()) < clear) {
      spot = onThePitch(ball().directionTo(spot.toward(board.ownGoal(), margin)), clear);
    }
    if (new Segment(here, spot).distanceTo(ball()) > clear - margin / 2) {
      return spot;
    }
    double bearing = ball().directionTo(here);
    double turn =
        Scalars.clamp(Angles.wrap(ball().directionTo(spot) - bearing), -ROUNDING, ROUNDING);
    return onThePitch(bearing + turn, clear + margin);
  }

  /** A spot off the pitch is pulled in, and turned round the ball while that is too near. */
  private FieldPoint onThePitch(double bearing, double distance) {
    double inward = Angles.wrap(ball().directionTo(FieldPoint.ORIGIN) - bearing);
    FieldPoint spot = ball();
    for (int turn = 0;
        turn <= TURNS_TO_THE_PITCH && spot.distanceTo(ball()) < clear - margin / 2;
        turn++) {
      spot =
          board
              .pitch()
              .confine(
                  ball().plus(Vector.polar(distance, bearing + inward * turn / TURNS_TO_THE_PITCH)),
                  0);
    }
    return spot;
  }

  private FieldPoint beforeTheArea(FieldPoint spot) {
    return new FieldPoint(Math.min(spot.x(), front()), spot.y());
  }

  private double front() {
    return board.pitch().halfLength() - board.pitch().layout().penaltyArea().depth() - margin;
  }

  private FieldPoint ball() {
    return board.ball().position();
  }
}
