package dev.kickabout.leagues.soccer3d;

import org.hipparchus.analysis.UnivariateFunction;
import org.hipparchus.analysis.interpolation.LinearInterpolator;

/**
 * On RCSSServerMJ a rolling ball bends toward the nearest diagonal of the pitch, by up to 11
 * degrees: MuJoCo's friction is a pyramid along the pitch's axes. So a kick must set off to the
 * other side.
 */
final class BallCurve {
  /**
   * In degrees from the nearest axis: from where a ball comes to rest to how it set off, as
   * measured.
   */
  private static final UnivariateFunction LAUNCH =
      new LinearInterpolator()
          .interpolate(
              new double[] {0, 7.2, 12.9, 18.9, 25.3, 30.7, 35.1, 38.7, 42.4, 45},
              new double[] {0, 3, 6, 10, 15, 20, 25, 30, 37, 45});

  private static final double QUARTER_TURN = Math.PI / 2;

  private BallCurve() {}

  /**
   * The direction in which to kick, on the pitch, for a ball to lie in the wanted one.
   *
   * @param share of its whole way after which it is to lie there
   */
  static double launchFor(double wanted, double share) {
    double offAxis = wanted - QUARTER_TURN * Math.rint(wanted / QUARTER_TURN);
    double degrees = Math.min(45, Math.toDegrees(Math.abs(offAxis)));
    // Most of the bend comes as the ball dies.
    double bend = (degrees - LAUNCH.value(degrees)) * (0.2 + 0.8 * share * share * share);
    return wanted - Math.copySign(Math.toRadians(bend), offAxis);
  }
}
