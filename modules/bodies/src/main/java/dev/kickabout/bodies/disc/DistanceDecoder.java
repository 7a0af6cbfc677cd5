package dev.kickabout.bodies.disc;

import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.SightingError;
import org.hipparchus.util.FastMath;

/**
 * Undoes what the server does to a distance before it reports it.
 *
 * @param step to which it rounds the distance's logarithm
 * @param noiseRate of its normal noise, where a player has asked for that in place of rounding
 */
record DistanceDecoder(double step, double noiseRate, boolean gaussian) {
  private static final double HALF_DIGIT = 0.05;
  private static final double HALF_DEGREE = Math.toRadians(0.5);
  private static final double NEAREST = 1e-3;

  /** Keeps a distance that falls on the very edge of an interval inside it. */
  private static final double EDGE = 1e-6;

  /** A distance with its error. */
  record Range(double metres, SightingError error) {}

  /** A true distance as it is reported, with the focus point on the player. */
  double round(double distance) {
    double rounded =
        FastMath.exp(step * Math.rint(FastMath.log(Math.max(distance, NEAREST)) / step));
    return Math.rint(10 * rounded) / 10;
  }

  /** The true distance of a thing. It and the focus point are given from the face. */
  Range of(SeenObject seen, double headYaw, RobotPoint focus) {
    double distance = seen.distance();
    if (gaussian) {
      double unfocused = Vector.polar(distance, seen.direction()).minus(focus.vector()).length();
      RobotPoint at = RobotPoint.polar(Math.max(distance, NEAREST), headYaw + seen.direction());
      double sigma = noiseRate * (at.range() + unfocused);
      return new Range(distance, SightingError.polar(at, sigma, HALF_DEGREE / Math.sqrt(3)));
    }
    if (focus.range() == 0) {
      return rounded(distance);
    }
    // Half the error then comes from the distance to the focus point, which is at most this.
    double slack =
        HALF_DIGIT + (distance + focus.range() / 2) * FastMath.expm1(step / 2) * (1 + step);
    return between(Math.max(0, distance - slack), distance + slack);
  }

  /** The true distance behind a rounded one. A line's is rounded whatever the player asked for. */
  Range rounded(double reported) {
    double lowest = Math.max(reported - HALF_DIGIT, NEAREST);
    double first = Math.ceil(FastMath.log(lowest) / step - EDGE);
    double last = Math.floor(FastMath.log(reported + HALF_DIGIT) / step + EDGE);
    return between(
        FastMath.exp((Math.min(first, last) - 0.5) * step),
        FastMath.exp((Math.max(first, last) + 0.5) * step));
  }

  private static Range between(double least, double most) {
    return new Range((least + most) / 2, new SightingError.Interval(least, most, HALF_DEGREE));
  }
}
