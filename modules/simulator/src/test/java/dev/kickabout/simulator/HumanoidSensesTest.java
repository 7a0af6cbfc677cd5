package dev.kickabout.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.truth.Truth;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A humanoid's errors are as large as promised, and as large as it says they are. */
class HumanoidSensesTest {
  private static final String CAN_AHEAD =
      "objects: [{kind: can, at: [3, 0]}]\nplayers: [{at: [0, 0]}]";

  private static List<Look> looks(Puppets run, int count) {
    return Stream.generate(() -> run.run(0.1).percept(0).look().orElseThrow())
        .limit(count)
        .toList();
  }

  @Test
  void sightingsHaveTheUsualNoise() {
    Sample range = new Sample();
    Sample bearing = new Sample();
    Sample surprise = new Sample();
    for (Look look : looks(Puppets.in("noise: {false-per-second: 0}\n" + CAN_AHEAD), 4000)) {
      for (Sighting can : look.sightings()) {
        range.add(can.at().range() / 3);
        bearing.add(Math.toDegrees(can.at().bearing()));
        surprise.add(can.covariance().surprise(can.at().vector().minus(new Vector(3, 0))));
      }
    }

    assertThat(range.count() / 4000.0).isBetween(0.78, 0.82);
    assertThat(range.sigma()).isBetween(0.095, 0.105);
    assertThat(bearing.sigma()).isBetween(1.9, 2.1);
    assertThat(surprise.mean()).isBetween(1.9, 2.3);
  }

  @Test
  void imaginesSomethingOfAnyKindEveryTwoSeconds() {
    List<Sighting> sightings =
        looks(Puppets.in("objects: [{kind: backpack, at: [-3, 0]}]\nplayers: [{at: [0, 0]}]"), 5000)
            .stream()
            .flatMap(look -> look.sightings().stream())
            .toList();

    assertThat(sightings).hasSizeBetween(210, 290);
    assertThat(sightings)
        .extracting(Sighting::kind)
        .contains("ball", "can", "goalpost", "backpack", "l-junction");
  }

  @Test
  void seesOnlyWithin55DegreesAndOnlyWhatIsAwake() {
    Puppets run =
        Puppets.in(
            """
            noise: 0
            objects: [{kind: can, at: [2, 1]}, {kind: goalpost, at: [2, 1.1]}, {kind: ball, at: [2, 0]}]
            players: [{at: [0, 0]}]
            """);

    assertThat(looks(run, 1).get(0).sightings())
        .extracting(Sighting::kind)
        .containsExactlyInAnyOrder("can", "ball");
    Look drowsy = looks(run.sleep(Set.of("can")), 1).get(0);
    assertThat(drowsy.sightings()).extracting(Sighting::kind).containsExactly("ball");
    assertThat(drowsy.view().asleep()).containsExactly("can");
  }

  @Test
  void feelsARobotThatTouchesItsBack() {
    Puppets run =
        Puppets.in(
            "noise: 0\nobjects: []\nplayers: [{at: [0, 0]}, {at: [-0.3, 0]}, {at: [0, 0.5]}]");

    assertThat(looks(run, 1).get(0).sightings())
        .singleElement()
        .matches(robot -> robot.at().ahead() < -0.29);
  }

  @Test
  void seesLinesAndMarksWhereThePitchHasThem() {
    Puppets run =
        Puppets.in("pitch: spl\nnoise: 0\nobjects: []\nplayers: [{at: [1.5, 0.3], facing: 15}]");
    Pitch pitch = run.simulation().pitch().orElseThrow();
    Pose pose = run.player(Team.OURS, 1).pose();
    Look look = looks(run, 1).get(0);

    assertThat(look.sightings())
        .extracting(Sighting::kind)
        .contains("goalpost", "penalty-mark", "l-junction", "t-junction");
    assertThat(look.lines().stream().flatMap(line -> Stream.of(line.from(), line.to())))
        .hasSizeGreaterThan(6)
        .allMatch(end -> Math.abs(end.bearing()) < Math.toRadians(28))
        .allMatch(
            end ->
                pitch.lines().stream().anyMatch(line -> line.distanceTo(pose.toField(end)) < 0.01));
    assertThat(looks(run.sleep(Set.of(Kinds.FIELD)), 1).get(0).lines()).isEmpty();
  }

  @Test
  void odometryHasALastingBiasThatAveragingDoesNotRemove() {
    Sample counted = new Sample();
    for (int seed = 0; seed < 40; seed++) {
      Puppets run = new Puppets(Scene.parse(new TextFile("test.yaml", CAN_AHEAD)), seed, 60);
      run.order(Team.OURS, 1, new Action.Move(new FieldPoint(-20, 0), Math.PI, 1)).run(3);
      double metres =
          Stream.generate(() -> run.run(0.1).percept(0).odometry())
              .limit(200)
              .mapToDouble(odometry -> odometry.step().ahead())
              .sum();
      counted.add(metres / (20 * 0.27));
    }

    assertThat(counted.sigma()).isBetween(0.028, 0.055);
  }

  @Test
  void kicksGoTenDegreesAstray() {
    Scene scene =
        Scene.parse(
            new TextFile(
                "test.yaml", "objects: [{kind: ball, at: [0.19, 0]}]\nplayers: [{at: [0, 0]}]"));
    Sample direction = new Sample();
    for (int seed = 0; seed < 400; seed++) {
      Truth kicked =
          new Puppets(scene, seed, 9).order(Team.OURS, 1, new Action.Kick(0, 1.5, 0, 0)).step();
      direction.add(Math.toDegrees(kicked.ball().orElseThrow().velocity().direction()));
    }

    assertThat(direction.sigma()).isBetween(9.0, 11.0);
  }
}
