package dev.kickabout.replay.page;

import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.pitch.Pitch;
import java.util.List;
import java.util.Optional;
import org.hipparchus.util.FastMath;

/**
 * Rounds numbers to what a screen can show, which makes a page several times smaller.
 *
 * @param steps in a metre
 */
record Rounding(double steps) {
  private static final double LARGE_PITCH_METRES = 30;
  private static final double FARTHEST = 1e6;

  static Rounding suiting(Optional<Pitch> pitch) {
    return new Rounding(
        pitch.filter(known -> known.layout().length() > LARGE_PITCH_METRES).isPresent()
            ? 100
            : 1000);
  }

  /** For what need be placed only roughly, such as particles. */
  Rounding coarser() {
    return new Rounding(steps / 10);
  }

  double metres(double value) {
    return round(value, steps);
  }

  /** For angles, desires and the like. */
  static double plain(double value) {
    return round(value, 100);
  }

  double[] point(FieldPoint point) {
    return new double[] {metres(point.x()), metres(point.y())};
  }

  double[] pose(Pose pose) {
    return new double[] {
      metres(pose.position().x()), metres(pose.position().y()), round(pose.heading(), 1000)
    };
  }

  /** The x and y of each point in turn. */
  double[] points(List<FieldPoint> points) {
    double[] numbers = new double[2 * points.size()];
    for (int index = 0; index < points.size(); index++) {
      numbers[2 * index] = metres(points.get(index).x());
      numbers[2 * index + 1] = metres(points.get(index).y());
    }
    return numbers;
  }

  /**
   * A point, then the long and short standard deviations of its error, and the long one's angle.
   */
  double[] ellipse(FieldPoint point, Covariance error) {
    double mean = (error.xx() + error.yy()) / 2;
    double half = (error.xx() - error.yy()) / 2;
    double spread = Math.sqrt(half * half + error.xy() * error.xy());
    Rounding rough = coarser();
    return new double[] {
      metres(point.x()),
      metres(point.y()),
      rough.metres(Math.sqrt(mean + spread)),
      rough.metres(Math.sqrt(mean - spread)),
      round(FastMath.atan2(error.xy(), half) / 2, 10)
    };
  }

  /** JSON has no word for infinity or NaN. */
  private static double round(double value, double steps) {
    return Double.isNaN(value)
        ? 0
        : Math.rint(Scalars.clamp(value, -FARTHEST, FARTHEST) * steps) / steps + 0.0;
  }
}
