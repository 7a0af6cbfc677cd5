package dev.kickabout.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.bodies.sphere.Sphere;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Mover;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.percept.Odometry;
import dev.kickabout.game.truth.Event;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The sphere's skills, under the league's latency. */
class SphereSkillsTest {
  private static Puppets alone(String player, long seed) {
    String yaml = "body: sphere\nobjects: [{kind: ball, at: [0, 0]}]\nplayers: [" + player + "]";
    return new Puppets(Scene.parse(new TextFile("test.yaml", yaml)), seed, 600);
  }

  @ParameterizedTest(name = "{0} m/s")
  @ValueSource(doubles = {2, 12})
  void getsBehindTheBallFromAnySideAndKicksItOnTheRun(double speed) {
    double late = 0;
    for (int seed = 0; seed < 100; seed++) {
      Puppets run = alone("{at: [0, 0], scatter: 5}", seed);
      Mover start =
          new Mover(
              run.player(Team.OURS, 1).pose().position(), Vector.ZERO, OptionalDouble.empty());
      double promised = new Sphere().secondsToKick(start, FieldPoint.ORIGIN, 0) + 2 * 0.2;
      run.blur(0.003).order(Team.OURS, 1, new Action.Kick(0, speed, 0, 0));

      assertThat(run.until(promised + 1.5, Event.Type.KICK)).as("seed %d", seed).isTrue();
      late += run.truth().time() - promised;
      run.standStill().run(12);
      assertThat(FieldPoint.ORIGIN.directionTo(run.ball()))
          .as("seed %d", seed)
          .isBetween(-0.1, 0.1);
      assertThat(run.ball().x() / new Sphere().ball().range(speed))
          .as("seed %d", seed)
          .isBetween(0.9, 1.1);
    }
    assertThat(late / 100).as("the forward model's mean error").isBetween(-0.15, 0.15);
  }

  @Test
  void dribblesAtNearlyItsTopSpeed() {
    Puppets run = alone("{at: [-1, 0]}", 1);

    run.blur(0.003).order(Team.OURS, 1, new Action.Kick(0, 2.5, 0, 0.2)).run(30);

    assertThat(run.ball().x()).isGreaterThan(0.85 * 1.616 * 30);
  }

  @Test
  void sendsOnAPassThatComesAcrossInTheWantedDirection() {
    for (int seed = 0; seed < 30; seed++) {
      Puppets run = alone("{at: [-0.6, 0]}, {at: [12, -1], scatter: 1.5}", seed).blur(0.003);
      run.order(Team.OURS, 1, new Action.Kick(0, 8, 0, 0)).until(5, Event.Type.KICK);

      assertThat(
              run.order(Team.OURS, 2, new Action.Kick(Math.PI / 2, 8, 0, 0))
                  .until(6, Event.Type.KICK))
          .as("seed %d", seed)
          .isTrue();
      assertThat(run.truth().ball().orElseThrow().velocity().direction())
          .as("seed %d", seed)
          .isBetween(1.42, 1.72);
    }
  }

  @Test
  void stopsOnItsTargetWithoutTouchingTheBallOrAPlayerOnTheWay() {
    Puppets run = alone("{at: [-4, 0]}, {at: [3, 0.1]}", 1);

    run.order(Team.OURS, 1, new Action.Move(new FieldPoint(6, 0), 0, 1)).run(9);

    assertThat(run.player(Team.OURS, 1).pose().position().distanceTo(new FieldPoint(6, 0)))
        .isLessThan(0.06);
    assertThat(run.ball()).isEqualTo(FieldPoint.ORIGIN);
    assertThat(run.player(Team.OURS, 2).pose().position()).isEqualTo(new FieldPoint(3, 0.1));
  }

  @Test
  void interceptsARestingBallWithoutMovingIt() {
    Puppets run = alone("{at: [-4, 2]}", 1).order(Team.OURS, 1, new Action.Intercept()).run(6);

    assertThat(run.ball()).isEqualTo(FieldPoint.ORIGIN);
    assertThat(run.player(Team.OURS, 1).pose().position().distanceTo(FieldPoint.ORIGIN))
        .isLessThan(0.6);
  }

  @Test
  void deadReckoningFollowsTheTruthWithinItsStatedError() {
    Puppets run = alone("{at: [5, 5]}", 1);
    run.order(
        (seat, belief) ->
            new Action.Move(
                new FieldPoint(20 + 9 * Math.sin(belief.time()), 9 * Math.cos(belief.time())),
                0,
                1));
    for (int cycle = 0; cycle < 200; cycle++) {
      FieldPoint before = run.player(Team.OURS, 1).pose().position();
      Vector step = before.to(run.step().players().get(0).pose().position());
      Odometry odometry = run.percept(0).odometry();

      assertThat(odometry.step().vector().minus(step).length())
          .isLessThan(3 * odometry.stepSigma());
    }
  }
}
