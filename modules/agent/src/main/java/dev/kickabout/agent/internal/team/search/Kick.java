package dev.kickabout.agent.internal.team.search;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import org.hipparchus.util.FastMath;

/**
 * A ball's way from one spot to another.
 *
 * @param speed along the ground, as it leaves
 * @param elevation 0 for a ball that rolls
 */
record Kick(FieldPoint from, FieldPoint to, double speed, double elevation) {
  private static final double GRAVITY = 9.81;

  public double direction() {
    return from.directionTo(to);
  }

  double length() {
    return from.distanceTo(to);
  }

  Vector velocity() {
    return from.to(to).withLength(speed);
  }

  /** The speed that the foot must give it. */
  public double launchSpeed() {
    return elevation == 0 ? speed : speed / FastMath.cos(elevation);
  }

  /** Its height before the first bounce; negative after it. */
  double heightAfter(double seconds) {
    return elevation == 0 ? 0 : seconds * (speed * FastMath.tan(elevation) - GRAVITY * seconds / 2);
  }

  Kick lofted(double angle) {
    return new Kick(from, to, speed, angle);
  }
}
