package dev.kickabout.simulator.internal.sphere;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.simulator.internal.arena.Actor;
import dev.kickabout.simulator.internal.arena.Arena;
import java.util.random.RandomGenerator;

/** Throws players out of where they may not be. Distances shrink with a smaller centre circle. */
final class Exclusion {
  private static final double LEAGUE_CIRCLE = 9.15;

  private final Arena arena;
  private final Pitch pitch;
  private final RandomGenerator random;
  private final double scale;

  Exclusion(Arena arena, Pitch pitch, RandomGenerator random) {
    this.arena = arena;
    this.pitch = pitch;
    this.random = random;
    double circle = pitch.layout().circleRadius();
    this.scale = circle > 0 ? circle / LEAGUE_CIRCLE : pitch.layout().length() / 105;
  }

  /** A distance of the league's own pitch, on this one. */
  double scaled(double metres) {
    return scale * metres;
  }

  double radius() {
    return scaled(LEAGUE_CIRCLE);
  }

  /**
   * Puts a player a distance from a spot: toward its own goal, or inward if that is off the pitch.
   */
  static void sendAway(Actor actor, FieldPoint spot, double distance, Pitch pitch) {
    double x = spot.x() - actor.attack() * distance;
    FieldPoint there =
        Math.abs(x) <= pitch.halfLength()
            ? new FieldPoint(x, actor.position().y())
            : new FieldPoint(actor.position().x(), spot.y() - Math.copySign(distance, spot.y()));
    actor.carryTo(new Pose(there, actor.heading()));
  }

  void circle(Team team, FieldPoint spot) {
    for (Actor actor : arena.team(team)) {
      if (actor.position().distanceTo(spot) < radius()) {
        sendAway(actor, spot, radius() + scaled(random.nextDouble(6, 8)), pitch);
      }
    }
  }

  void otherHalves() {
    for (Actor actor : arena.actors()) {
      if (actor.position().x() * actor.attack() > 0) {
        pushBack(actor, 0);
      }
    }
  }

  /** Clears the penalty area of a team of its opponents. */
  void penaltyArea(Team defender) {
    for (Actor actor : arena.team(defender.other())) {
      if (pitch.inPenaltyArea(defender, actor.position(), 0)) {
        pushBack(actor, pitch.halfLength() - pitch.layout().penaltyArea().depth());
      }
    }
  }

  private void pushBack(Actor actor, double limit) {
    double x = actor.attack() * (limit - scaled(random.nextDouble(1, 3)));
    actor.carryTo(new Pose(new FieldPoint(x, actor.position().y()), actor.heading()));
  }
}
