package dev.kickabout.bodies.sphere;

import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.percept.Identity;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.percept.SightingError;
import dev.kickabout.game.percept.View;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** What a sphere's vision means, with the league's noise as each sighting's error. */
public final class SphereEyes {
  /** The error of a distance, as a share of it. */
  public static final double RANGE_SIGMA = 0.000965;

  public static final double AZIMUTH_SIGMA = Math.toRadians(0.148);
  public static final double ELEVATION_SIGMA = Math.toRadians(0.1225);

  /** Each camera sits up to this many metres off on each axis, which shifts angles. */
  public static final double MOST_OFFSET = 0.005;

  private static final double NEAREST = 0.1;
  private static final double FURTHEST = 200;
  private static final double OFFSET_VARIANCE = MOST_OFFSET * MOST_OFFSET / 3;
  private static final double LEAST_VARIANCE = 1e-6;

  private SphereEyes() {}

  public static View view(double pan, Set<String> asleep) {
    return new View(pan, Math.PI, NEAREST, FURTHEST, asleep);
  }

  /**
   * A thing that was seen.
   *
   * @param at with the reckoned pan already added to its azimuth
   * @param height of its underside
   */
  public static Sighting sighting(String kind, Identity identity, RobotPoint at, double height) {
    double x = at.ahead();
    double y = at.left();
    double squared = Math.max(x * x + y * y, LEAST_VARIANCE);
    double along = RANGE_SIGMA * RANGE_SIGMA + LEAST_VARIANCE / squared;
    double across = AZIMUTH_SIGMA * AZIMUTH_SIGMA + OFFSET_VARIANCE / squared;
    Covariance error =
        new Covariance(
            along * x * x + across * y * y,
            (along - across) * x * y,
            along * y * y + across * x * x);
    return new Sighting(
        kind,
        identity,
        at,
        height,
        new SightingError.Normal(error),
        Optional.empty(),
        OptionalDouble.empty());
  }
}
