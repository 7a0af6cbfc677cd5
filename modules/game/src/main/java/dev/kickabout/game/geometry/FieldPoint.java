package dev.kickabout.game.geometry;

import org.hipparchus.util.FastMath;

/**
 * A point on the ground in the reference frame R, in metres. On a pitch the origin is the centre
 * spot, +x runs toward the goal that we attack and +y to its left. Without one, a player's R is
 * where it started.
 */
public record FieldPoint(double x, double y) {
  public static final FieldPoint ORIGIN = new FieldPoint(0, 0);

  public FieldPoint plus(Vector step) {
    return new FieldPoint(x + step.x(), y + step.y());
  }

  public Vector to(FieldPoint other) {
    return new Vector(other.x - x, other.y - y);
  }

  public double distanceTo(FieldPoint other) {
    double dx = other.x - x;
    double dy = other.y - y;
    return Math.sqrt(dx * dx + dy * dy);
  }

  public double directionTo(FieldPoint other) {
    return FastMath.atan2(other.y - y, other.x - x);
  }

  /** The point {@code metres} from here on the way to {@code other}; negative goes away from it. */
  public FieldPoint toward(FieldPoint other, double metres) {
    return plus(to(other).withLength(metres));
  }

  /** This point at share 0, {@code other} at share 1. */
  public FieldPoint blend(FieldPoint other, double share) {
    return new FieldPoint(x + (other.x - x) * share, y + (other.y - y) * share);
  }

  /** The same spot as the other team names it. */
  public FieldPoint mirrored() {
    return new FieldPoint(-x, -y);
  }
}
