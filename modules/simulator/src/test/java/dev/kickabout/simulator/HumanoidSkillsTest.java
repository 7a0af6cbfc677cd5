package dev.kickabout.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.bodies.humanoid.Humanoid;
import dev.kickabout.bodies.humanoid.HumanoidCommand;
import dev.kickabout.bodies.humanoid.HumanoidSkills;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.Self;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Mover;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Gaze;
import dev.kickabout.game.intent.Intent;
import dev.kickabout.game.truth.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The NAO's skills, on the simulator's legs. */
class HumanoidSkillsTest {
  private static final Action.Kick AHEAD = new Action.Kick(0, 1.2, 0, 0);

  private static Puppets scene(String objects, String player, long seed) {
    String yaml = "ground: carpet\nnoise: 0\nobjects: [" + objects + "]\nplayers: [" + player + "]";
    return new Puppets(Scene.parse(new TextFile("test.yaml", yaml)), seed, 600);
  }

  @Test
  void walksRoundTheBallFromAnySideAndKicksItWhereItShouldOnANoisyBelief() {
    double total = 0;
    for (int seed = 0; seed < 60; seed++) {
      Puppets run =
          scene("{kind: ball, at: [0, 0]}", "{at: [0, 0], scatter: 1.5, facing: any}", seed);
      run.blur(0.05).order(Team.OURS, 1, AHEAD);
      double promised =
          new Humanoid()
              .secondsToKick(
                  new Mover(
                      run.player(Team.OURS, 1).pose().position(),
                      Vector.ZERO,
                      OptionalDouble.of(run.player(Team.OURS, 1).pose().heading())),
                  FieldPoint.ORIGIN,
                  0);

      assertThat(run.until(promised + 2.5, Event.Type.KICK)).as("seed %d", seed).isTrue();
      total += run.truth().time() - promised;
      run.standStill().run(6);
      assertThat(run.ball().y()).as("seed %d", seed).isBetween(-0.01, 0.01);
      assertThat(run.ball().x()).as("seed %d", seed).isBetween(1.3, 3.7);
    }
    assertThat(total / 60).as("the forward model's mean error").isBetween(-0.7, 0.7);
  }

  @ParameterizedTest(name = "can at {0} degrees")
  @ValueSource(ints = {0, 45, 90, 135, 180, 200, 270})
  void freesABallThatLiesAgainstACan(int degrees) {
    Vector can = Vector.polar(0.12, Math.toRadians(degrees));
    for (int seed = 0; seed < 8; seed++) {
      Puppets run =
          scene(
              "{kind: ball, at: [0, 0]}, {kind: can, at: [" + can.x() + ", " + can.y() + "]}",
              "{at: [0, 0], scatter: 1.5, facing: any}",
              seed);
      run.blur(0.05).order(Team.OURS, 1, AHEAD);

      assertThat(run.until(45, truth -> truth.ball().orElseThrow().position().x() > 1))
          .as("seed %d", seed)
          .isTrue();
    }
  }

  @Test
  void passesARowOfThingsAndTheBallWithoutTouchingThem() {
    Puppets run =
        scene(
            "{kind: ball, at: [2, 0]}, {kind: can, at: [1, 0]}, {kind: can, at: [1, 0.3]}, {kind: backpack, at: [1, -0.4]}",
            "{at: [0, 0]}",
            1);
    run.order(Team.OURS, 1, new Action.Move(new FieldPoint(3, 0), 2, 1));

    boolean bumped =
        run.until(
            18,
            truth ->
                truth.things().stream()
                    .anyMatch(
                        thing ->
                            thing.position().distanceTo(truth.players().get(0).pose().position())
                                < thing.radius() + 0.16));

    assertThat(bumped).isFalse();
    assertThat(run.ball()).isEqualTo(new FieldPoint(2, 0));
    assertThat(run.player(Team.OURS, 1).pose().position().distanceTo(new FieldPoint(3, 0)))
        .isLessThan(0.1);
    assertThat(run.player(Team.OURS, 1).pose().heading()).isBetween(1.85, 2.15);
  }

  @Test
  void stepsBackAndSweepsForABallThatShouldBeAtItsFeetAndIsNotSeen() {
    HumanoidSkills skills = new HumanoidSkills(new Humanoid());
    Intent intent =
        new Intent(AHEAD, new Gaze(new FieldPoint(5, 0), 1), Optional.empty(), Set.of());
    Self self = new Self(Pose.ORIGIN, Vector.ZERO, 0, Covariance.ZERO, 0, false);
    List<HumanoidCommand> commands = new ArrayList<>();
    for (double age = 1.3; age < 3; age += 0.1) {
      Ball ball = new Ball(new FieldPoint(0.19, 0), Vector.ZERO, 0, Covariance.ZERO, age);
      commands.add(
          skills.command(
              intent,
              new Belief(
                  age,
                  self,
                  Optional.of(ball),
                  List.of(),
                  List.of(),
                  Optional.empty(),
                  Pose.ORIGIN,
                  0)));
    }

    assertThat(commands)
        .allMatch(command -> command.kick().isEmpty() && command.walk().forward() < 0)
        .anyMatch(command -> command.look().yaw() > 1)
        .anyMatch(command -> command.look().yaw() < -1);
  }

  @Test
  void shieldsTheBallFromTheSideOfTheThreat() {
    Puppets run = scene("{kind: ball, at: [1, 0]}", "{at: [0, 0]}", 1);

    run.order(Team.OURS, 1, new Action.Shield(new FieldPoint(3, 0))).run(10);

    assertThat(run.ball()).isEqualTo(new FieldPoint(1, 0));
    assertThat(run.player(Team.OURS, 1).pose().position().distanceTo(new FieldPoint(1.19, 0)))
        .isLessThan(0.03);
  }

  @Test
  void turnsItsHeadNoFurtherThanItsNeckGoes() {
    Puppets run = scene("", "{at: [0, 0]}", 1).lookAt(new FieldPoint(-3, 0.5)).run(1);

    assertThat(Math.toDegrees(run.percept(0).look().orElseThrow().view().direction()))
        .isBetween(119.0, 120.0);
  }
}
