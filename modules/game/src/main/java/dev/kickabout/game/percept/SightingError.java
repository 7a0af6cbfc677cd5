package dev.kickabout.game.percept;

import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.RobotPoint;

/** How far a sighting may be from the truth. */
public sealed interface SightingError {
  /** The error of a sighting at this spot, in the robot's frame. */
  Covariance covariance(RobotPoint at);

  /** Normal noise on range and bearing. */
  static SightingError polar(RobotPoint at, double rangeSigma, double bearingSigma) {
    return new Normal(Covariance.oriented(at.vector(), rangeSigma, at.range() * bearingSigma));
  }

  /** Normal noise, in the robot's frame. */
  record Normal(Covariance covariance) implements SightingError {
    @Override
    public Covariance covariance(RobotPoint at) {
      return covariance;
    }
  }

  /**
   * The truth is sure to lie within these bounds, as with rounded readings.
   *
   * @param bearingSlack radians to either side of the sighting's bearing
   */
  record Interval(double leastRange, double mostRange, double bearingSlack)
      implements SightingError {
    /** A uniform error of width w has the standard deviation w / sqrt(12). */
    private static final double UNIFORM = 1 / Math.sqrt(12);

    @Override
    public Covariance covariance(RobotPoint at) {
      return Covariance.oriented(
          at.vector(), (mostRange - leastRange) * UNIFORM, 2 * bearingSlack * mostRange * UNIFORM);
    }
  }
}
