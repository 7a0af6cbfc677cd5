package dev.kickabout.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayCommandsTest {
  @TempDir Path folder;

  /** Runs a command line in which {@code ~} stands for the test's folder. */
  private Ran run(String line, String... more) {
    return Ran.kickabout(
        Stream.concat(
                Stream.of(line.split(" ")).map(word -> word.replace("~", folder.toString())),
                Stream.of(more))
            .toArray());
  }

  @Test
  void playTellsItsStoryAndTheSameSeedGivesTheSameRecording() throws IOException {
    Ran told = run("play cans --seed 3 --out ~/told");
    assertThat(told.out())
        .contains("two cans, taken as a goal; level one-goal; goal O(", "policy of", "goal! 1-0");
    Ran again = run("play cans --seed 3 --out ~/again --json");
    assertThat(again.status()).isZero();
    assertThat(again.json().fieldNames())
        .toIterable()
        .contains("level", "levels", "goal", "achieved", "score", "seconds", "recording", "fits");
    assertThat(Path.of(again.json().get("recording").asText()))
        .hasSameBinaryContentAs(folder.resolve("told/recording.kick"));
    assertThat(folder.resolve("again/replay.html")).isNotEmptyFile();
  }

  @Test
  void planReproducesEachPlanThatAPlayerMade() throws IOException {
    run("play cans --team paper --out ~");
    try (Stream<Path> plans = Files.list(folder.resolve("plans"))) {
      assertThat(plans.toList())
          .isNotEmpty()
          .allSatisfy(
              plan -> {
                String line =
                    "plan @/domain.pddl @/problem.pddl --history @/history.jsonl --shortest --policy ~/again.json --goal"
                        .replace("@", plan.toString());
                assertThat(run(line, Files.readString(plan.resolve("goal.txt"))).status()).isZero();
                assertThat(graph(folder.resolve("again.json")))
                    .isNotEmpty()
                    .isEqualTo(graph(plan.resolve("policy.json")));
              });
    }
  }

  /** Each rule's action, and the rules that its outcomes lead to. */
  private static List<String> graph(Path policy) throws IOException {
    return new ObjectMapper()
        .readTree(policy.toFile())
        .get("rules")
        .valueStream()
        .map(rule -> rule.get("do").asText() + rule.findValuesAsText("next"))
        .toList();
  }

  @Test
  void aGoalThatWasNotAchievedIsStatusOne() {
    assertThat(run("play cans --seconds 2 --out ~").status()).isEqualTo(Exit.NO);
    Ran drill = run("drill paper --scene cans --seconds 2 --seeds 2 --seed 5 --out ~/drill");
    assertThat(drill.status()).isEqualTo(Exit.NO);
    assertThat(drill.out())
        .contains("0/2", "kickabout play cans --team paper --seed 6 --seconds 2.0");
  }

  @Test
  void theTutorialLeadsFromInitToANewGame() throws IOException {
    assertThat(run("init ~/mine").status()).isZero();
    Path concepts = folder.resolve("mine/concepts.yaml");
    Files.writeString(concepts, Files.readString(concepts).replace("# backpack", "backpack"));
    assertThat(run("init ~/mine").err()).contains("not an empty folder");
    assertThat(run("check ~/mine").out()).contains("Every level has a policy.");
    String scene =
        Path.of(System.getProperty("kickabout.root"), "examples/backpacks/scene.yaml").toString();
    assertThat(run("play --team ~/mine --out ~/run --json", scene).json().get("level").asText())
        .isEqualTo("one-goal");
    Files.writeString(
        folder.resolve("mine/levels.yaml"), "one-goal: {adds: O(goalscored) & H(!goalscored)}");
    assertThat(run("check ~/mine"))
        .matches(
            ran -> ran.status() == Exit.NO && ran.err().contains("Level one-goal has no policy"));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      value = {
        "play cnas | Did you mean 'cans'?",
        "play cans --team papr | Did you mean 'paper'?",
        "play cans --team ~ | has no playbook.yaml",
        "play cans --seconds NaN | out of range",
        "plya cans | play",
        "tournament paper paper --scene cans | has no opponents",
        "tournament paper paper --matches 0 | out of range",
        "tune paper --only pass.rom --out ~/tuned | Did you mean 'pass.room'?",
        "drill paper --scene cans --level one-gaol | Did you mean 'one-goal'?"
      })
  void badInputIsStatusTwoWithARemedy(String line, String message) {
    Ran ran = run(line);
    assertThat(ran.status()).isEqualTo(Exit.BAD_INPUT);
    assertThat(ran.out()).isEmpty();
    assertThat(ran.err()).contains(message).doesNotContain("\tat ");
  }
}
