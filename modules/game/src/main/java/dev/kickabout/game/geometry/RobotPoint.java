package dev.kickabout.game.geometry;

import org.hipparchus.util.FastMath;

/** A point in the robot's frame, in metres: the origin is on the ground under its body. */
public record RobotPoint(double ahead, double left) {
  public static final RobotPoint HERE = new RobotPoint(0, 0);

  public static RobotPoint polar(double range, double bearing) {
    return new RobotPoint(range * FastMath.cos(bearing), range * FastMath.sin(bearing));
  }

  public double range() {
    return Math.sqrt(ahead * ahead + left * left);
  }

  public double bearing() {
    return FastMath.atan2(left, ahead);
  }

  /** The way from the robot to this point, in the robot's frame. */
  public Vector vector() {
    return new Vector(ahead, left);
  }
}
