package dev.kickabout.bodies.disc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Mover;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Vector;
import java.util.Map;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The figures expected here are worked out from the formulas of rcssserver 19. */
class DiscTest {
  private final Disc disc = new Disc();
  private final DashModel dashModel = disc.sprint(1).legs();

  @Test
  void theLeftLegAlonePushesHalfAsHardAndTurnsRightByOneRadian() {
    BodyCommand stride =
        new BodyCommand.Stride(new BodyCommand.Dash(100, 0), new BodyCommand.Dash(0, 0));
    DiscState then = dashModel.after(Drill.standing(0, 0, 0), stride);

    assertThat(then.position().x()).isCloseTo(0.3, within(1e-9));
    assertThat(then.heading()).isCloseTo(-1, within(1e-9));
  }

  @ParameterizedTest
  @CsvSource({"0.3, 100", "-1.2, 100", "1.6, 100", "0.4, 50", "-1.3, 30"})
  void aStrideTurnsByTheAngleAskedFor(double angle, double power) {
    assertThat(dashModel.rotation(dashModel.stride(angle, power), 0.4))
        .isCloseTo(angle, within(0.01));
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "0, 0.4", "1, 0.4", "1.57, 0", "2.2, 0.4", "3.1, 0", "3.1, 0.4"})
  void theClosedFormAgreesWithARunCycleByCycle(double heading, double speed) {
    DiscState start = new DiscState(FieldPoint.ORIGIN, Vector.polar(speed, heading), heading);
    DiscState runner = start;
    for (int left = 20; left > 10; left--) {
      BodyCommand step =
          DashPlanner.toward(disc.sprint(1), runner, new FieldPoint(20, 0), left, 100);
      runner = dashModel.after(runner, step);
    }
    Mover mover =
        new Mover(start.position(), start.velocity().times(10), OptionalDouble.of(heading));

    assertThat(disc.secondsToReach(mover, runner.position(), 0)).isCloseTo(1, within(0.02));
  }

  @Test
  void oneTouchIsWeakerOnABallThatLiesBehindOrComesTheOtherWay() {
    FieldPoint touching = new FieldPoint(0.385, 0);

    assertThat(disc.speedAtOnce(Pose.ORIGIN, touching, Vector.ZERO, 0)).isCloseTo(27, within(1e-6));
    assertThat(disc.speedAtOnce(Pose.ORIGIN, touching.mirrored(), new Vector(-10, 0), 0))
        .isCloseTo(0.75 * 27 - 10, within(1e-6));
  }

  @Test
  void theBallRunsAsOnTheServer() {
    assertThat(disc.ball().travel(20, 0.2)).isCloseTo(2 + 2 * 0.94, within(1e-9));
  }

  @Test
  void itsFiguresMakeItAgainAndBadOnesAreRefused() {
    Disc slow = disc.with(Map.of("dash-power-rate", 0.0048));

    assertThat(disc.with(slow.figures()).build().topSpeed()).isCloseTo(8, within(1e-9));
    assertThatThrownBy(() -> disc.with(Map.of("player-decay", 1.0)))
        .hasMessageContaining("player-decay cannot be 1.0");
    assertThatThrownBy(() -> disc.with(Map.of("player-dekay", 0.5)))
        .hasMessageContaining("Did you mean 'player-decay'");
  }
}
