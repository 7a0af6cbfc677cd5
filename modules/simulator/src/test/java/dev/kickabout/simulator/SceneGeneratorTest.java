package dev.kickabout.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.game.truth.Truth.TrueThing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Generated scenes, checked on the truth of their own simulation. */
class SceneGeneratorTest {
  private static final List<Scene> SCENES =
      LongStream.range(0, 200).mapToObj(seed -> Scene.load("generated:" + seed)).toList();

  private static List<Double> goalWidths(Truth truth) {
    List<FieldPoint> posts =
        truth.things().stream()
            .filter(thing -> Set.of("can", "goalpost").contains(thing.kind()))
            .map(TrueThing::position)
            .toList();
    return IntStream.range(0, posts.size())
        .boxed()
        .flatMap(i -> posts.subList(0, i).stream().map(posts.get(i)::distanceTo))
        .filter(width -> width >= 0.6 && width <= 3)
        .toList();
  }

  @Test
  void theStatedLevelIsWhatTheTruthAllowsAfterTheLastChange() {
    List<Double> widths = new ArrayList<>();
    for (Scene scene : SCENES) {
      Puppets run = new Puppets(scene, 1, 180);
      Truth end = run.run(run.simulation().lastChange()).truth();
      String level = "full-field";
      if (run.simulation().pitch().isEmpty()) {
        level = List.of("ball", "one-goal", "two-goals").get(goalWidths(end).size());
        widths.addAll(goalWidths(end));
        assertThat(end.goals()).as(scene.name()).hasSameSizeAs(goalWidths(end));
      }

      assertThat(scene.rightLevel())
          .as(scene.name())
          .contains(end.ball().isEmpty() ? "no-ball" : level);
    }
    assertThat(Collections.min(widths)).isLessThan(0.75);
    assertThat(Collections.max(widths)).isGreaterThan(2.75);
  }

  @Test
  void coversEveryLevelWithChangesAndOpponents() {
    assertThat(
            SCENES.stream()
                .collect(Collectors.groupingBy(Scene::rightLevel, Collectors.counting()))
                .values())
        .containsExactly(40L, 40L, 40L, 40L, 40L);
    assertThat(SCENES).filteredOn(scene -> scene.yaml().contains("from:")).hasSizeGreaterThan(25);
    assertThat(SCENES).filteredOn(scene -> scene.yaml().contains("until:")).hasSizeGreaterThan(25);
    assertThat(SCENES).filteredOn(Scene::hasOpponents).hasSizeGreaterThan(5);
  }

  @Test
  void thePlayerStartsNearerToTheGoalThatItDefendsWithAllWithinSixMetres() {
    for (Scene scene : SCENES) {
      Truth start = new Puppets(scene, 1, 180).truth();
      FieldPoint player = start.players().get(0).pose().position();
      List<Team> byDistance =
          start.goals().stream()
              .sorted(Comparator.comparingDouble(goal -> -goal.mouth().middle().distanceTo(player)))
              .map(Truth.TrueGoal::scoresFor)
              .toList();

      assertThat(byDistance)
          .as(scene.name())
          .isIn(List.of(), List.of(Team.OURS), List.of(Team.OURS, Team.THEIRS));
      assertThat(start.ball().stream()).allMatch(ball -> ball.position().distanceTo(player) <= 6);
    }
  }

  @Test
  void aNoiseFactorChangesNothingElse() {
    assertThat(Scene.load("generated:7:2").yaml())
        .isEqualTo(SCENES.get(7).yaml().replace("noise: 1.0", "noise: 2.0"));
  }

  @Test
  void itsKindsAreNobodysTypingAndSoAreNotCheckedForSlips() {
    Scene generated = Scene.load("generated:9064");
    assertThat(generated.kinds()).isEmpty();
    assertThat(Scene.parse(new TextFile("saved.yaml", generated.yaml())).kinds())
        .containsKey("bench");
  }
}
