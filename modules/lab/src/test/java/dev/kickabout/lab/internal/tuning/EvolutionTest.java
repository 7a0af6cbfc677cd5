package dev.kickabout.lab.internal.tuning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.input.WholeFile;
import dev.kickabout.lab.internal.trial.Bench;
import dev.kickabout.lab.internal.trial.Entrant;
import dev.kickabout.lab.internal.trial.JobFolder;
import dev.kickabout.lab.internal.trial.Kit;
import dev.kickabout.lab.internal.trial.Result;
import dev.kickabout.lab.internal.trial.Threads;
import dev.kickabout.lab.internal.trial.Trial;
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
  private final Kit kit = tuning.kit();

  /** Stands in for a match: a side scores the more, the nearer its pass.room is to 12. */
  private static Result nearTwelve(Trial trial) {
    ToDoubleFunction<Entrant> goals =
        side -> {
          Matcher room = Pattern.compile("pass.room: (\\S+)").matcher(side.parameters());
          return (14
                  - Math.abs(
                      (room.find() ? Double.parseDouble(room.group(1)) : ROOM.standard()) - 12))
              / 2;
        };
    return new Result(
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

  private static Result stop() {
    throw new IllegalStateException("stopped");
  }

  private Tuned tune(Threads.Referee referee) {
    try (JobFolder job = JobFolder.open(Optional.of(folder), tuning, kit, warning -> {})) {
      Tuned tuned =
          new Evolution(tuning, kit, folder)
              .run(new Bench(new Threads(2, referee), job.ledger(), result -> {}), line -> {});
      tuned.write(folder);
      return tuned;
    }
  }

  @Test
  void climbsToTheBestValueAndLeavesAPlaybook() {
    assertThat(tune(EvolutionTest::nearTwelve).text())
        .last()
        .isEqualTo("The tuned playbook is better than the original.");
    assertThat(Playbook.load(folder.toString()).value(ROOM, "sphere", "", 0)).isBetween(10.0, 14.0);
    assertThat(Playbook.load(folder.toString()).value(ROOM, "nao", "", 0)).isEqualTo(5);
  }

  @Test
  void saysSoWhenTheGainIsNoise() {
    Tuned tuned =
        tune(
            trial ->
                new Result(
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
    assertThat(tuning.genome(kit).parameters(generation.candidates().get(0).values()))
        .contains("pass.room: 7.5");
    assertThat(generation.best()).isEqualTo(1.5);
  }
}
