package dev.kickabout.game.geometry;

import org.hipparchus.util.FastMath;

/** A displacement or a velocity, in the frame of the points that it is used with. */
public record Vector(double x, double y) {
  public static final Vector ZERO = new Vector(0, 0);

  public static Vector polar(double length, double direction) {
    return new Vector(length * FastMath.cos(direction), length * FastMath.sin(direction));
  }

  public double length() {
    return Math.sqrt(x * x + y * y);
  }

  public double direction() {
    return FastMath.atan2(y, x);
  }

  public Vector plus(Vector other) {
    return new Vector(x + other.x, y + other.y);
  }

  public Vector minus(Vector other) {
    return new Vector(x - other.x, y - other.y);
  }

  public Vector times(double factor) {
    return new Vector(x * factor, y * factor);
  }

  public double dot(Vector other) {
    return x * other.x + y * other.y;
  }

  /** Positive when {@code other} points to the left of this. */
  public double cross(Vector other) {
    return x * other.y - y * other.x;
  }

  /** This vector turned a quarter to the left. */
  public Vector left() {
    return new Vector(-y, x);
  }

  public Vector rotated(double radians) {
    double cos = FastMath.cos(radians);
    double sin = FastMath.sin(radians);
    return new Vector(cos * x - sin * y, sin * x + cos * y);
  }

  /** The same direction at another length; the zero vector is taken to point along +x. */
  public Vector withLength(double length) {
    double present = length();
    return present == 0 ? new Vector(length, 0) : times(length / present);
  }

  public Vector limitedTo(double length) {
    return length() > length ? withLength(length) : this;
  }
}
