package dev.kickabout.bodies.disc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.Identity;
import dev.kickabout.game.percept.Odometry;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.percept.SightingError;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.Scale;
import org.junit.jupiter.api.Test;

class QuantisationTest {
  private final Quantisation quantisation = new Quantisation(new Disc(), false);

  @Property(seed = "2", tries = 500)
  void theTrueDistanceLiesInItsInterval(
      @ForAll @DoubleRange(min = 0.1, max = 125) @Scale(4) double distance, @ForAll boolean mark) {
    double step = mark ? 0.01 : 0.1;
    double reported = Math.rint(10 * Math.exp(Math.rint(Math.log(distance) / step) * step)) / 10;
    SightingError.Interval interval =
        (SightingError.Interval) new DistanceDecoder(step, 0, false).rounded(reported).error();

    assertThat(distance).isBetween(interval.leastRange(), interval.mostRange());
    assertThat(interval.mostRange() - interval.leastRange())
        .isLessThan(0.12 + 1.2 * step * distance);
  }

  @Test
  void normalNoiseIsHalvedAtTheFocusPoint() {
    Quantisation gaussian = new Quantisation(new Disc(), true);
    RobotPoint ball = RobotPoint.polar(10, 0.3);
    SeenObject glimpse = quantisation.glimpse(ball, false);
    DoubleFunction<Double> spread =
        focus ->
            gaussian
                .mover(
                    Kinds.BALL,
                    Identity.NONE,
                    glimpse,
                    Odometry.STILL,
                    RobotPoint.polar(focus, 0.3))
                .covariance()
                .spread();

    assertThat(spread.apply(10) / spread.apply(0)).isBetween(0.48, 0.56);
  }

  @Property(seed = "3", tries = 300)
  void aSeenVelocityIsWithinItsOwnError(
      @ForAll @DoubleRange(min = 0.5, max = 20) double distance,
      @ForAll @DoubleRange(min = -3, max = 3) double course,
      @ForAll @DoubleRange(min = 0, max = 2.8) double speed) {
    Vector velocity = Vector.polar(speed, course);
    SeenObject glimpse =
        quantisation.glimpse(RobotPoint.polar(distance, 0.3), velocity, OptionalDouble.empty());
    Sighting.Motion seen =
        quantisation
            .mover(Kinds.BALL, Identity.NONE, glimpse, Odometry.STILL, RobotPoint.HERE)
            .motion()
            .orElseThrow();

    assertThat(seen.error().surprise(seen.velocity().minus(velocity.times(10)))).isLessThan(12);
  }
}
