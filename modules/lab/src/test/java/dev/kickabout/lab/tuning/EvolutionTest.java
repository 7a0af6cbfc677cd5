package dev.kickabout.lab.tuning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.bodies.Bodies;
import dev.kickabout.game.input.WholeFile;
import dev.kickabout.lab.trial.Competitor;
import dev.kickabout.lab.trial.JobFolder;
import dev.kickabout.lab.trial.JobInputs;
import dev.kickabout.lab.trial.LocalRunner;
import dev.kickabout.lab.trial.ResultCache;
import dev.kickabout.lab.trial.Trial;
import dev.kickabout.lab.trial.TrialResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvolutionTest {
  private static final Parameter ROOM = new Parameter("pass.room", 5, 1, 15);

  @TempDir Path folder;
  private final Tuning tuning =
      new Tuning(
          "paper",
          List.of("paper"),
          List.of("stadium"),
          Genome.Grain.TEAM,
          List.of("pass.room", "dribble.length"),
          12,
          6,
          2,
          20,
          0,
          1);
  private final JobInputs inputs = tuning.inputs();

  /** Stands in for a match: a side scores the more, the nearer its pass.room is to 12. */
  private static TrialResult nearTwelve(Trial trial) {
    ToDoubleFunction<Competitor> goals =
        side -> {
          Matcher room = Pattern.compile("pass.room: (\\S+)").matcher(side.parameters());
          return (14
                  - Math.abs(
                      (room.find() ? Double.parseDouble(room.group(1)) : ROOM.standard()) - 12))
              / 2;
        };
    return new TrialResult(
        trial.id(),
        (int) goals.applyAsDouble(trial.home()),
        (int) goals.applyAsDouble(trial.away()),
        "",
        0,
        0,
        false,
        0,
        "");
  }

  private static TrialResult stop() {
    throw new IllegalStateException("stopped");
  }

  private TuningResult tune(LocalRunner.Referee referee) {
    try (JobFolder job = JobFolder.open(Optional.of(folder), tuning, inputs, warning -> {})) {
      TuningResult tuned =
          new Evolution(tuning, inputs, folder)
              .run(
                  new ResultCache(new LocalRunner(2, referee), job.resultLog(), result -> {}),
                  line -> {});
      tuned.write(folder);
      return tuned;
    }
  }

  @Test
  void climbsToTheBestValueAndLeavesAPlaybook() {
    assertThat(tune(EvolutionTest::nearTwelve).text())
        .last()
        .isEqualTo("The tuned playbook is better than the original.");
    assertThat(Playbook.load(folder.toString()).value(ROOM, Bodies.named("sphere"), "", 0))
        .isBetween(10.0, 14.0);
    assertThat(Playbook.load(folder.toString()).value(ROOM, Bodies.named("nao"), "", 0))
        .isEqualTo(5);
  }

  @Test
  void saysSoWhenTheGainIsNoise() {
    TuningResult tuned =
        tune(
            trial ->
                new TrialResult(
                    trial.id(),
                    Math.floorMod(trial.seed() + (trial.home().parameters().isEmpty() ? 0 : 1), 2)
                        * 2,
                    1,
                    "",
                    0,
                    0,
                    false,
                    0,
                    ""));
    assertThat(tuned.text()).last().asString().contains("within the noise");
  }

  @Test
  void comesToTheSamePlaybookAfterAStop() throws IOException {
    tune(EvolutionTest::nearTwelve);
    String whole = Files.readString(folder.resolve("parameters.yaml"));
    PathUtils.deleteDirectory(folder);
    assertThatThrownBy(() -> tune(trial -> trial.seed() > 30_000_000 ? stop() : nearTwelve(trial)))
        .hasMessage("stopped");
    tune(EvolutionTest::nearTwelve);
    assertThat(folder.resolve("parameters.yaml")).hasContent(whole);
  }

  @Test
  void aCheckpointOfFormatOneOpens() {
    WholeFile.write(
        folder.resolve("checkpoints/generation-002.json"),
        "{\"format\":1,\"number\":2,\"candidates\":[{\"values\":{\"bodies/sphere/pass.room\":7.5},\"fitness\":1.5}]}");
    Generation generation = Generation.read(folder, 2).orElseThrow();
    assertThat(tuning.genome(inputs).parameters(generation.candidates().get(0).values()))
        .contains("pass.room: 7.5");
    assertThat(generation.best()).isEqualTo(1.5);
  }
}
