package dev.kickabout.agent.internal.estimation;

import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.percept.SightingError;
import org.jspecify.annotations.Nullable;

/**
 * A sighting as a ray from the robot, which is how its errors come apart.
 *
 * @param ray the unit vector towards it, in the robot's frame
 * @param alongVariance of its range
 * @param acrossVariance of its place across the ray, in square metres
 */
public record RangeBearing(
    Sighting source, double range, Vector ray, double alongVariance, double acrossVariance) {
  /** No sensor is taken to be better than half a millimetre. */
  private static final double LEAST_VARIANCE = 2.5e-7;

  private static final double LEAST_RANGE = 1e-3;

  /** Sensors that measure a range to within this share of it seldom report what is not there. */
  private static final double PRECISE = 0.03;

  public static RangeBearing of(Sighting sighting) {
    return of(sighting, sighting.at(), sighting.error());
  }

  /** The same thing, placed by other evidence than its one sighting. */
  public static RangeBearing of(Sighting source, RobotPoint at, SightingError error) {
    Vector ray = at.vector().withLength(1);
    Covariance noise = error.covariance(at);
    double along = noise.times(ray).dot(ray);
    double range =
        error instanceof SightingError.Interval bounds
            ? (bounds.leastRange() + bounds.mostRange()) / 2
            : at.range();
    return new RangeBearing(
        source,
        Math.max(LEAST_RANGE, range),
        ray,
        Math.max(LEAST_VARIANCE, along),
        Math.max(LEAST_VARIANCE, noise.xx() + noise.yy() - along));
  }

  public String kind() {
    return source.kind();
  }

  public SightingError.@Nullable Interval bounds() {
    return source.error() instanceof SightingError.Interval bounds ? bounds : null;
  }

  public boolean precise() {
    return bounds() != null || alongVariance < Scalars.square(PRECISE * range);
  }

  /**
   * The variance of the range, had the sensor known the true one. Noise grows with range, so taking
   * it from the measured range would trust short readings most and draw everything nearer.
   */
  double alongVarianceAt(double expectedRange, double expectedVariance) {
    double share = expectedVariance / (expectedVariance + alongVariance);
    double likely = expectedRange + share * share * (range - expectedRange);
    return alongVariance * Scalars.square(Scalars.clamp(likely / range, 0.4, 2.5));
  }
}
