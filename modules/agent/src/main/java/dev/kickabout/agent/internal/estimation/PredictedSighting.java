package dev.kickabout.agent.internal.estimation;

import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import org.hipparchus.util.FastMath;
import org.jspecify.annotations.Nullable;

/**
 * Where a spot should be seen, and how surely.
 *
 * @param slot its place in the pose filter, or {@link PoseFilter#NO_SLOT}
 * @param ray the unit vector towards it, along the axes of R
 * @param ownRay the same in the robot's frame
 * @param error relative to the robot: x along the ray, y across it
 */
public record PredictedSighting(
    int slot, double range, Vector ray, Vector ownRay, Covariance error) {
  /** One true sighting in a thousand lies further off than this squared Mahalanobis distance. */
  public static final double GATE = 13.8;

  public static PredictedSighting of(
      SensorPose from, FieldPoint spot, int slot, Covariance relativeError) {
    Vector way = from.position().to(spot);
    Vector ray = way.withLength(1);
    Vector stretched = relativeError.times(ray);
    double along = stretched.dot(ray);
    return new PredictedSighting(
        slot,
        Math.max(1e-3, way.length()),
        ray,
        new Vector(from.forward().dot(ray), from.forward().cross(ray)),
        new Covariance(
            along, ray.cross(stretched), relativeError.xx() + relativeError.yy() - along));
  }

  public RobotPoint spot() {
    return new RobotPoint(ownRay.x() * range, ownRay.y() * range);
  }

  public double bearingSigma() {
    return Math.sqrt(Math.max(0, error.yy())) / range;
  }

  /** The difference in range and bearing, which stays linear however wrong the heading is. */
  public Residual against(RangeBearing sight) {
    double cos = ownRay.dot(sight.ray());
    double sin = ownRay.cross(sight.ray());
    // Snell's bound on the arc is within 0.02% of it up to 25 degrees, and far cheaper.
    double bearing = cos > 0.9 ? 3 * sin / (2 + cos) : FastMath.atan2(sin, cos);
    return new Residual(
        this,
        new Vector(sight.range() - range, bearing * range),
        sight.alongVarianceAt(range, error.xx()),
        sight.acrossVariance() * Scalars.square(range / sight.range()));
  }

  /** The residual, if the sight could be of this spot. */
  public @Nullable Residual match(RangeBearing sight) {
    double bearingVariance =
        error.yy() / (range * range) + sight.acrossVariance() / Scalars.square(sight.range());
    if (2 * (1 - ownRay.dot(sight.ray())) > GATE * bearingVariance) {
      return null;
    }
    Residual residual = against(sight);
    return residual.surprise() < GATE ? residual : null;
  }
}
