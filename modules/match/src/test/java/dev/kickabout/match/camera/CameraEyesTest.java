package dev.kickabout.match.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.bodies.Bodies;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.Player;
import dev.kickabout.game.Team;
import dev.kickabout.game.camera.Findings;
import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.camera.Shot;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.percept.Odometry;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.percept.SightingError;
import dev.kickabout.game.percept.View;
import dev.kickabout.game.sketch.Sketch;
import dev.kickabout.match.Match;
import dev.kickabout.match.Outcome;
import dev.kickabout.match.Spectator;
import dev.kickabout.simulator.Scene;
import dev.kickabout.simulator.Seat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CameraEyesTest {
  private final Playbook playbook = Playbook.load("kickabout");

  @Test
  void scoresBetweenTwoCansFromFivePicturesASecond() {
    Scene scene =
        scene(
            """
            ground: asphalt
            objects:
              - {kind: ball, at: [0.6, 0.1]}
              - {kind: can, at: [2, -0.6]}
              - {kind: can, at: [2, 0.6]}
            goals:
              - {between: [[2, -0.6], [2, 0.6]], scores_for: ours}
            players:
              - {team: ours, at: [0, 0]}
            """);
    List<Double> times = new ArrayList<>();
    Spectator counter =
        new Spectator() {
          @Override
          public void picture(Seat seat, double time, Frame frame, Findings findings) {
            times.add(time);
          }
        };

    Outcome outcome =
        new Match(scene, playbook, playbook, 1, OptionalDouble.of(40)).playByCamera(counter);

    assertThat(outcome.level()).isEqualTo("one-goal");
    assertThat(outcome.achieved()).isTrue();
    assertThat((double) times.size()).isGreaterThanOrEqualTo(5 * outcome.seconds() - 1);
  }

  @Test
  void aSphereHasNoCamera() {
    assertThatThrownBy(Match.of(Scene.load("stadium"), playbook, 1)::playByCamera)
        .isInstanceOf(InputException.class)
        .hasMessageContaining("--eyes sightings");
  }

  @ParameterizedTest
  @CsvSource({"OURS, kick-to-goal", "THEIRS, carry-to-goal"})
  void aRobotThatComesNearChangesThePolicysBranchOnlyInTheOpponentsJersey(
      Team jersey, String action) {
    Player player = Playbook.load("paper").player(Briefing.alone(Bodies.named("nao")), 1);
    Tableau tableau =
        new Tableau("asphalt", Optional.empty(), 1)
            .with(Kinds.BALL, new FieldPoint(0.2, 0))
            .with(Kinds.GOALPOST, new FieldPoint(1.7, -0.65))
            .with(Kinds.GOALPOST, new FieldPoint(1.7, 0.65));
    List<Shot> alone = tableau.seenFrom(Pose.ORIGIN);
    List<Shot> joined =
        tableau.with(jersey, new Pose(new FieldPoint(0.8, 0), Math.PI)).seenFrom(Pose.ORIGIN);

    try (VisionPipeline pipeline = VisionPipeline.of(playbook)) {
      assertThat(taskAfterThreeSeconds(player, pipeline.look(0, alone, Set.of())))
          .contains("kick-to-goal");
      assertThat(taskAfterThreeSeconds(player, pipeline.look(3, joined, Set.of())))
          .contains(action);
    }
  }

  @ParameterizedTest
  @CsvSource({"ball, 1, no-ball", "ball, 10, ball", "can, 1, ball", "can, 10, one-goal"})
  void aThingChangesTheLevelOnlyIfSeveralPicturesShowIt(String kind, int pictures, String richest) {
    Player player = playbook.player(Briefing.alone(Bodies.named("nao")), 1);
    SightingError error = new SightingError.Normal(Covariance.round(0.03));
    List<Sighting> usual =
        kind.equals(Kinds.BALL)
            ? List.of()
            : List.of(
                Sighting.of(Kinds.BALL, new RobotPoint(1, 0), error),
                Sighting.of(Kinds.CAN, new RobotPoint(2, 0.7), error));
    List<String> levels = new ArrayList<>();
    for (int picture = 0; picture < 50; picture++) {
      List<Sighting> seen = new ArrayList<>(usual);
      if (picture >= 20 && picture < 20 + pictures) {
        seen.add(Sighting.of(kind, new RobotPoint(2, -0.7), error));
      }
      Look look = new Look(picture / 5.0, new View(0, 1, 0.2, 4, Set.of()), seen, List.of());
      levels.add(
          player
              .step(Percept.of(look.time(), Odometry.STILL, Optional.of(look)), Sketch.NONE)
              .level());
    }

    assertThat(levels.stream().max(Comparator.comparingInt(playbook.levels()::indexOf)))
        .contains(richest);
  }

  /** The player stands still and sees the same all the while. */
  private static String taskAfterThreeSeconds(Player player, Look seen) {
    String task = "";
    for (int cycle = 0; cycle < 30; cycle++) {
      double time = seen.time() + cycle / 10.0;
      Look look = new Look(time, seen.view(), seen.sightings(), seen.lines());
      task = player.step(Percept.of(time, Odometry.STILL, Optional.of(look)), Sketch.NONE).task();
    }
    return task;
  }

  private static Scene scene(String text) {
    return Scene.parse(new TextFile("scene.yaml", text));
  }
}
