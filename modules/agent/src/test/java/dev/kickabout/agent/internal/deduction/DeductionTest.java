package dev.kickabout.agent.internal.deduction;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kickabout.agent.internal.loading.Layers;
import dev.kickabout.agent.internal.loading.LoadedPlaybook;
import dev.kickabout.agent.parameter.ParameterRecords;
import dev.kickabout.agent.parameter.ParameterSpec;
import dev.kickabout.agent.semantics.Element;
import dev.kickabout.agent.semantics.SemanticMap;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.RobotPoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeductionTest {
  private final LoadedPlaybook playbook = LoadedPlaybook.read(Layers.open("paper"));
  private final Deduction deduction = new Deduction(playbook.hierarchy(), "nao");
  private final LevelChoice choice =
      new LevelChoice(
          playbook.expectedMaps(),
          () -> ParameterRecords.fill(LevelParameters.class, ParameterSpec::usual));

  /** Things are written as "can 3 0.5"; there is always a ball. */
  private SemanticMap map(Pose frame, String things) {
    List<Element> seen =
        new ArrayList<>(List.of(playbook.hierarchy().seen("ball", "ball", FieldPoint.ORIGIN)));
    for (String thing : things.split(";")) {
      String[] words = thing.strip().split(" ");
      seen.add(
          playbook
              .hierarchy()
              .seen(
                  "#" + seen.size(),
                  words[0],
                  frame.toField(
                      new RobotPoint(Double.parseDouble(words[1]), Double.parseDouble(words[2])))));
    }
    List<Element> elements = deduction.close(seen, Set.of());
    GoalAssignment goals = GoalAssignment.of(elements, FieldPoint.ORIGIN);
    return new SemanticMap(elements, Hierarchy.predicatesOf(elements), goals.target(), goals.own());
  }

  private SemanticMap map(String things) {
    return map(Pose.ORIGIN, things);
  }

  private String level(int rank) {
    return playbook.levels().get(rank).name();
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "can 3 -0.3; can 3 0.3, one-goal",
    "can 3 -1.5; goalpost 3 1.5, one-goal",
    "can 3 0; can 3 0.07, ball",
    "can 3 -5; can 3 5, ball",
    "bottle 3 -0.5; can 3 0.5, ball",
    "can 3 -0.5; can 3 0.5; can -4 4; bottle 1 1; bottle 1 2, one-goal",
    "can -3 -0.5; can -3 0.5; goalpost 3 -1; goalpost 3 1, two-goals",
    "can -1.2 -0.7; can -1.2 0.7; can 1.2 -0.7; can 1.2 0.7, two-goals",
    "can 3 -5; can 3 -4; can 3 4; can 3 5, one-goal"
  })
  void findsTheLevelThatThingsAllow(String things, String level) {
    assertThat(level(choice.richest(map(things)))).isEqualTo(level);
  }

  @Test
  void saysWhyTheNextLevelIsRefused() {
    assertThat(choice.fits(map("can 3 0")).get(2).refusal()).isEqualTo("only one post");
    assertThat(choice.fits(map("can 3 0; can 3 9")).get(2).refusal()).isEqualTo("no goal");
  }

  @Test
  void aGoalOutlastsAnErrorThatWouldNotHaveFormedIt() {
    assertThat(map("can 3 0; can 3 3.25").count("goal")).isZero();
    assertThat(map("can 3 0; can 3 2.9").count("goal")).isOne();
    assertThat(map("can 3 0; can 3 3.25").count("goal")).isOne();
  }

  @Test
  void aLevelChangesOnlyOnLastingEvidence() {
    SemanticMap two = map("can 3 -0.5; can 3 0.5");
    SemanticMap one = map("can 3 -0.5");
    assertThat(level(choice.choose(two, 0))).isEqualTo("no-ball");
    assertThat(level(choice.choose(two, 1))).isEqualTo("one-goal");
    assertThat(level(choice.choose(one, 2))).isEqualTo("one-goal");
    assertThat(level(choice.choose(two, 2.5))).isEqualTo("one-goal");
    assertThat(level(choice.choose(one, 3))).isEqualTo("one-goal");
    assertThat(level(choice.choose(one, 5))).isEqualTo("ball");
  }

  @Property(tries = 40, seed = "1")
  void deltaSeesShapeButNotPlacement(
      @ForAll @DoubleRange(min = -3.1, max = 3.1) double turn,
      @ForAll @DoubleRange(min = -20, max = 20) double shift) {
    Pose frame = new Pose(new FieldPoint(shift, -shift / 2), turn);
    List<ExpectedMap.Expected> model = playbook.expectedMaps().get(3).elements();
    assertThat(RigidFit.error(model, map(frame, "can 3 0.8; can -3 -0.8; can 3 -0.8; can -3 0.8")))
        .isCloseTo(0, within(1e-6));
    assertThat(RigidFit.error(model, map(frame, "can 2 0.8; can -2 -0.8; can 2 -0.8; can -2 0.8")))
        .isCloseTo(1 / (1 + Math.hypot(3, 0.8)), within(1e-6));
  }
}
