package dev.kickabout.lab.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickabout.game.input.InputException;
import dev.kickabout.lab.trial.JobArchive;
import dev.kickabout.lab.trial.JobFolder;
import dev.kickabout.lab.trial.JobInputs;
import dev.kickabout.lab.trial.LocalRunner;
import dev.kickabout.lab.trial.Replays;
import dev.kickabout.lab.trial.ResultCache;
import dev.kickabout.lab.trial.ResultLog;
import dev.kickabout.lab.trial.Trial;
import dev.kickabout.lab.trial.TrialResult;
import dev.kickabout.lab.trial.TrialRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TournamentTest {
  private static final JobInputs NO_FILES = JobInputs.load(List.of(), List.of());

  @TempDir Path folder;
  private final AtomicInteger played = new AtomicInteger();

  /** A team scores as many goals as its name is long, and the home side one more on odd seeds. */
  private TrialResult byNames(Trial trial) {
    played.incrementAndGet();
    return new TrialResult(
        trial.id(),
        trial.home().playbook().length() + (int) (trial.seed() % 2),
        trial.away().playbook().length(),
        "",
        0,
        0,
        false,
        0,
        "");
  }

  private Standings play(Tournament tournament, String name, TrialRunner runner) {
    try (JobFolder job =
        JobFolder.open(Optional.of(folder.resolve(name)), tournament, NO_FILES, warning -> {})) {
      return tournament.play(new ResultCache(runner, job.resultLog(), result -> {}));
    }
  }

  private static Tournament among(int matches, boolean stopEarly, String... teams) {
    return new Tournament(List.of(teams), "stadium", matches, 0, 1, false, stopEarly, List.of());
  }

  @Test
  void everyPairingPlaysEachSeedFromBothSides() {
    Standings standings =
        play(among(4, false, "a", "bbb", "ccccc"), "all", new LocalRunner(2, this::byNames));
    assertThat(standings.games().subList(0, 4))
        .extracting(game -> game.trial().home().playbook() + game.trial().seed())
        .containsExactly("a1", "bbb1", "a2", "bbb2");
    assertThat(standings.table())
        .extracting(row -> row.team() + " " + row.played() + " " + row.points())
        .containsExactly("ccccc 8 24", "bbb 8 12", "a 8 0");
  }

  @Test
  void anEarlyStopDoesNotDependOnTheWorkers() {
    Tournament tournament = among(100, true, "long", "a");
    Standings alone = play(tournament, "one", new LocalRunner(1, this::byNames));
    assertThat(alone.games()).hasSize(8);
    assertThat(alone.series().get(0).verdict()).isEqualTo("better");
    assertThat(play(tournament, "five", new LocalRunner(5, this::byNames))).isEqualTo(alone);
  }

  @Test
  void aJobGoesOnFromALedgerThatACrashCutShort() throws IOException {
    Tournament tournament = among(10, false, "a", "b");
    Standings whole = play(tournament, "job", new LocalRunner(1, this::byNames));
    Path resultLog = folder.resolve("job").resolve(ResultLog.FILE_NAME);
    Files.write(resultLog, Files.readAllLines(resultLog).subList(0, 7));
    Files.writeString(resultLog, "{\"id\":\"0-1-6\",\"ho", StandardOpenOption.APPEND);
    played.set(0);
    assertThat(play(tournament, "job", new LocalRunner(2, this::byNames))).isEqualTo(whole);
    assertThat(played).hasValue(4);
    assertThatThrownBy(
            () -> play(among(10, false, "a", "c"), "job", new LocalRunner(1, this::byNames)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("different job");
  }

  @Test
  void aFailedMatchCountsForNobody() {
    Standings standings =
        play(
            among(4, false, "long", "a"),
            "void",
            new LocalRunner(
                1,
                trial -> trial.seed() == 2 ? TrialResult.failed(trial, "hung") : byNames(trial)));
    assertThat(standings.failed()).hasSize(2);
    assertThat(standings.table()).extracting(Standings.Row::played).containsExactly(2, 2);
  }

  @Test
  void aSeriesOfVoidMatchesHasNoVerdict() {
    Standings standings =
        play(
            among(2, false, "a", "b"),
            "all-void",
            new LocalRunner(1, trial -> TrialResult.failed(trial, "hung")));
    assertThat(standings.series().get(0).sentence())
        .isEqualTo("Every match between a and b was void.");
  }

  @Test
  void teamNamesStayText() {
    StandingsReport report =
        new StandingsReport(
            play(among(2, false, "=1+1", "<b>"), "names", new LocalRunner(1, this::byNames)));
    assertThat(report.csv().lines()).contains("'=1+1,<b>,1,5,3,");
    assertThat(report.page(new Replays(Path.of("nowhere"))))
        .contains("&lt;b&gt;")
        .doesNotContain("<b>");
  }

  @Test
  void realMatchesComeOutTheSameOnAnyNumberOfWorkersAndFromAParcel() {
    Tournament tournament =
        new Tournament(List.of("paper", "paper"), "spl-match", 2, 20, 1, false, false, List.of());
    JobInputs inputs = JobInputs.load(tournament.teams(), List.of(tournament.scene()));
    Standings alone = play(tournament, "one", LocalRunner.inSimulator(inputs, 1));
    assertThat(alone.failed()).isEmpty();
    assertThat(
            play(
                tournament,
                "two",
                LocalRunner.inSimulator(JobArchive.of(inputs).unpack(folder), 2)))
        .isEqualTo(alone);
  }
}
