package dev.kickabout.agent.internal.estimation;

import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.Vector;
import org.hipparchus.util.FastMath;

/**
 * How a sight differs from what was expected.
 *
 * @param gap in metres: x along the expected ray, y across it
 */
public record Residual(
    PredictedSighting expected, Vector gap, double alongNoise, double acrossNoise) {
  Covariance spread() {
    return expected.error().plus(new Covariance(alongNoise, 0, acrossNoise));
  }

  public double surprise() {
    return spread().surprise(gap);
  }

  /** The density of this sight, for each metre of range and radian of bearing. */
  public double likelihood() {
    return expected.range()
        * FastMath.exp(-surprise() / 2)
        / (2 * Math.PI * Math.sqrt(spread().determinant()));
  }

  /** The Kalman step of a spot that bears all of the expected error, along the axes of R. */
  public Vector step() {
    Vector step = expected.error().times(spread().inverse().times(gap));
    return expected.ray().times(step.x()).plus(expected.ray().left().times(step.y()));
  }

  /** The error that the spot has left after that step, along the axes of R. */
  public Covariance errorAfter() {
    return expected
        .error()
        .inverse()
        .plus(new Covariance(1 / alongNoise, 0, 1 / acrossNoise))
        .inverse()
        .rotated(expected.ray().direction());
  }
}
