package dev.kickabout.bodies.internal;

import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import org.hipparchus.util.FastMath;

/**
 * The way round a ball to a stance beside it: along a tangent, round a circle, and inward at last.
 *
 * @param stance how far from the ball's centre the way ends, in metres
 * @param radius of the circle
 */
public record Orbit(double stance, double radius) {
  /** The arc over which the circle closes in to the stance, and how far ahead on it to aim. */
  private static final double ARC = 0.6;

  /**
   * Where to head for next.
   *
   * @param direction from the stance to the ball
   */
  public FieldPoint waypoint(FieldPoint from, FieldPoint ball, double direction) {
    double present = from.directionTo(ball);
    double toGo = Angles.wrap(direction - present);
    double inSight = unhidden(from.distanceTo(ball), stance);
    double hidden = Math.max(0, Math.abs(toGo) - 0.6 * inSight);
    double out = stance + (radius - stance) * Math.min(1, hidden / ARC);
    double most = unhidden(from.distanceTo(ball), out) + ARC;
    return ball.plus(Vector.polar(-out, present + Scalars.clamp(toGo, -most, most)));
  }

  /** How far round a circle one can see from a distance to its centre. */
  private static double unhidden(double distance, double circle) {
    return distance > circle ? FastMath.acos(circle / distance) : 0;
  }
}
