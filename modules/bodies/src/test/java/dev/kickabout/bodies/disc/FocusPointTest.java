package dev.kickabout.bodies.disc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import org.junit.jupiter.api.Test;

class FocusPointTest {
  private static Drill ballAt(double x, double y) {
    return new Drill(1, Drill.standing(0, 0, 0), new FieldPoint(x, y), Vector.ZERO);
  }

  private static RobotPoint focus(Drill drill) {
    return FocusPoint.of(drill.belief(), Pose.ORIGIN, Math.PI / 3, 0.1);
  }

  @Test
  void liesOnTheBallOrAsNearToItAsIsSafe() {
    assertThat(focus(ballAt(10, 0))).isEqualTo(new RobotPoint(10, 0));
    assertThat(focus(ballAt(45, 0))).isEqualTo(new RobotPoint(20, 0));
  }

  @Test
  void goesToANearOpponentWhomItWouldElseBlur() {
    assertThat(focus(ballAt(18, 0).with(Team.THEIRS, new FieldPoint(5, 0))))
        .isEqualTo(new RobotPoint(5, 0));
  }

  @Test
  void staysOnAPlayerWhoHasTheBallBehindIt() {
    assertThat(focus(ballAt(-0.7, 0).with(Team.THEIRS, new FieldPoint(9, 0))).range())
        .isLessThan(1);
  }
}
