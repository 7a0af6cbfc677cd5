package dev.kickabout.bodies.disc;

import dev.kickabout.game.geometry.RobotPoint;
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

  /**
   * The true distance behind a reported one.
   *
   * @param focus how far from the player its focus point is
   */
  Range of(double reported, double bearing, double focus) {
    double least;
    double most;
    if (gaussian) {
      double sigma = Math.hypot(noiseRate * (2 * reported + focus), HALF_DIGIT);
      RobotPoint at = RobotPoint.polar(Math.max(reported, NEAREST), bearing);
      return new Range(reported, SightingError.polar(at, sigma, HALF_DEGREE / Math.sqrt(3)));
    } else if (focus > 0) {
      // Half the error then comes from the distance to the focus point, which is at most this.
      double slack = HALF_DIGIT + (reported + focus / 2) * FastMath.expm1(step / 2) * (1 + step);
      least = Math.max(0, reported - slack);
      most = reported + slack;
    } else {
      double lowest = Math.max(reported - HALF_DIGIT, NEAREST);
      double first = Math.ceil(FastMath.log(lowest) / step - EDGE);
      double last = Math.floor(FastMath.log(reported + HALF_DIGIT) / step + EDGE);
      least = FastMath.exp((Math.min(first, last) - 0.5) * step);
      most = FastMath.exp((Math.max(first, last) + 0.5) * step);
    }
    return new Range((least + most) / 2, new SightingError.Interval(least, most, HALF_DEGREE));
  }
}
