package dev.kickabout.bodies.internal;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.belief.Thing;
import dev.kickabout.game.geometry.FieldPoint;

/** Something to walk round: the walker's centre is to stay {@code clearance} metres from it. */
public record Obstacle(FieldPoint position, double clearance) {
  private static final double THIN = 0.05;

  /** A backpack, say. Sightings give no size, so an unknown kind gets a wide berth. */
  private static final double BULKY = 0.15;

  /** What a walker of a radius keeps from a thing. */
  public static Obstacle of(Thing thing, double walkerRadius) {
    boolean thin = thing.kind().equals(Kinds.GOALPOST) || thing.kind().equals(Kinds.CAN);
    return new Obstacle(thing.position(), walkerRadius + (thin ? THIN : BULKY));
  }

  public boolean covers(FieldPoint point) {
    return position.distanceTo(point) < clearance;
  }
}
