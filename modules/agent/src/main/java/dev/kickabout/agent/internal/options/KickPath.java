package dev.kickabout.agent.internal.options;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import org.hipparchus.util.FastMath;

/**
 * A ball's way from one spot to another.
 *
 * @param speed along the ground, as it leaves
 * @param elevationRadians 0 for a ball that rolls
 */
record KickPath(FieldPoint from, FieldPoint to, double speed, double elevationRadians) {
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
    return elevationRadians == 0 ? speed : speed / FastMath.cos(elevationRadians);
  }

  /** Its height before the first bounce; negative after it. */
  double heightAfter(double seconds) {
    return elevationRadians == 0
        ? 0
        : seconds * (speed * FastMath.tan(elevationRadians) - GRAVITY * seconds / 2);
  }

  KickPath lofted(double angle) {
    return new KickPath(from, to, speed, angle);
  }
}
