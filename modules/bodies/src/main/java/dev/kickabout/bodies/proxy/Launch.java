package dev.kickabout.bodies.proxy;

import org.hipparchus.util.FastMath;

/**
 * How the ball leaves the foot, in metres a second and radians.
 *
 * @param direction from the torso's heading, to the left
 */
public record Launch(double direction, double speed, double elevation) {
  /** The proxy's 15 m/s, less what it usually takes off; its own timing makes that 5% to 38%. */
  public static final double HARDEST = 12.2;

  /** Seconds, and seconds for each m/s upward: within 5% of SimSpark's ball up to 45 degrees. */
  private static final double ROLL = 0.66;

  private static final double FLIGHT = 0.072;

  /** The kick that comes to rest after a distance, or as near to that as it can. */
  static Launch over(double distance, double direction, double elevation) {
    double linear = ROLL * FastMath.cos(elevation);
    double square = FLIGHT * FastMath.cos(elevation) * FastMath.sin(elevation);
    double speed = 2 * distance / (linear + Math.sqrt(linear * linear + 4 * square * distance));
    return new Launch(direction, Math.min(speed, HARDEST), elevation);
  }

  /** How far the ball goes before it stops. */
  public double distance() {
    return speed * FastMath.cos(elevation) * (ROLL + FLIGHT * speed * FastMath.sin(elevation));
  }
}
