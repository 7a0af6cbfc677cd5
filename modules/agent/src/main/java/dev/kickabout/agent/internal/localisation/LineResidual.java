package dev.kickabout.agent.internal.localisation;

import dev.kickabout.agent.internal.estimation.PoseFilter;
import dev.kickabout.agent.internal.estimation.PoseMeasurement;
import dev.kickabout.agent.internal.estimation.PredictedSighting;
import dev.kickabout.agent.internal.estimation.RangeBearing;
import dev.kickabout.agent.internal.estimation.SensorPose;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.LineSighting;
import java.util.List;
import org.hipparchus.util.FastMath;
import org.jspecify.annotations.Nullable;

/** How a seen stretch of line lies against a line of the pitch: across it, and in direction. */
record LineResidual(PoseMeasurement offset, PoseMeasurement angle, double likelihood) {
  /** The ends of a stretch are taken to be off by this share of their range, or less. */
  private static final double END_ERROR = 0.1;

  private static final double LEAST_OFFSET_SIGMA = 0.005;
  private static final double LEAST_ANGLE_SIGMA = 0.002;

  /** The residual, if the sighting could show a part of this line. */
  static @Nullable LineResidual match(PoseFilter filter, LineSighting seen, PitchIndex.Line line) {
    SensorPose viewpoint = filter.viewpoint();
    Vector from = viewpoint.toField(seen.from().vector());
    Vector to = viewpoint.toField(seen.to().vector());
    Vector stretch = to.minus(from);
    double slope = stretch.cross(line.along()) / stretch.dot(line.along());
    if (!(Math.abs(slope) < 1.5)) {
      return null;
    }
    double angleNoise = Scalars.square(Math.max(LEAST_ANGLE_SIGMA, seen.angleSigma()));
    PoseMeasurement angle = new PoseMeasurement(0, 0, 1, FastMath.atan(slope), angleNoise);
    Vector middle = from.plus(to).times(0.5);
    Vector normal = line.along().left();
    Vector origin = line.from().to(viewpoint.position());
    double gap = -normal.dot(origin.plus(middle));
    PoseMeasurement offset =
        new PoseMeasurement(
            normal.x(),
            normal.y(),
            middle.cross(normal),
            gap,
            offsetNoise(seen, middle, normal, gap));
    Covariance spread = spread(filter, offset, angle);
    double surprise =
        spread.surprise(new Vector(gap, angle.residual()))
            + overhang(filter, seen, line, from)
            + overhang(filter, seen, line, to);
    if (!(surprise < PredictedSighting.GATE)) {
      return null;
    }
    return new LineResidual(
        offset,
        angle,
        FastMath.exp(-surprise / 2) / (2 * Math.PI * Math.sqrt(spread.determinant())));
  }

  List<PoseMeasurement> rows() {
    return List.of(angle, offset);
  }

  /** At the expected range, not the measured one, for the reason given in {@link RangeBearing}. */
  private static double offsetNoise(LineSighting seen, Vector middle, Vector normal, double gap) {
    double ratio = middle.plus(normal.times(gap)).length() / Math.max(1e-3, middle.length());
    return Scalars.square(
        Math.max(LEAST_OFFSET_SIGMA, seen.offsetSigma()) * Scalars.clamp(ratio, 0.6, 1.6));
  }

  private static Covariance spread(
      PoseFilter filter, PoseMeasurement offset, PoseMeasurement angle) {
    double across = filter.variance(offset.weights());
    double heading = filter.viewpoint().headingVariance();
    double together = filter.variance(offset.x(), offset.y(), offset.heading() + 1);
    return new Covariance(
        across + offset.variance(), (together - across - heading) / 2, heading + angle.variance());
  }

  /** The surprise of a seen end that lies beyond the line's. */
  private static double overhang(
      PoseFilter filter, LineSighting seen, PitchIndex.Line line, Vector end) {
    Vector along = line.along();
    double reach = along.dot(line.from().to(filter.pose().position()).plus(end));
    double beyond = Math.max(-reach, reach - line.length());
    if (beyond <= 0) {
      return 0;
    }
    double variance =
        filter.variance(along.x(), along.y(), end.cross(along))
            + Scalars.square(END_ERROR * end.length())
            + Scalars.square(2 * seen.offsetSigma());
    return beyond * beyond / variance;
  }
}
