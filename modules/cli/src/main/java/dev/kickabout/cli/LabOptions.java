package dev.kickabout.cli;

import dev.kickabout.lab.trial.JobFolder;
import dev.kickabout.lab.trial.JobInputs;
import dev.kickabout.lab.trial.LocalRunner;
import dev.kickabout.lab.trial.Replays;
import dev.kickabout.lab.trial.ResultCache;
import dev.kickabout.lab.trial.SparkSubmit;
import dev.kickabout.lab.trial.Trial;
import dev.kickabout.lab.trial.TrialRunner;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import picocli.CommandLine.Option;

/** What the commands that play many matches share: where they run, and their progress bar. */
final class LabOptions {
  static final int MOST_MATCHES = 10_000_000;

  private static final int MOST_WORKERS = 1024;
  private static final int LOG_EVERY_MILLISECONDS = 15_000;

  @Option(
      names = "--workers",
      paramLabel = "N",
      description = "Matches played at once (default: one for each core, or one on a real server).")
  private Optional<Integer> workers = Optional.empty();

  @Option(
      names = "--spark",
      paramLabel = "MASTER",
      description = "Run on a Spark cluster, as in spark://host:7077.")
  private Optional<String> spark = Optional.empty();

  @Option(names = "--seed", paramLabel = "N", description = "The first seed (default: 1).")
  private long seed = 1;

  @Option(
      names = "--seconds",
      paramLabel = "S",
      description = "The length of each match, both halves together (default: the scene's).")
  private Optional<Double> seconds = Optional.empty();

  @Option(
      names = "--replays",
      paramLabel = "N",
      description = "How many runs get a page that the report links to (default: 50).")
  private int replays = 50;

  Replays replays(JobFolder folder, Predicate<Trial> wanted) {
    return new Replays(folder.path(), Ranges.within("--replays", replays, 0, MOST_MATCHES), wanted);
  }

  long seed() {
    return seed;
  }

  /** 0 stands for the scene's own length. */
  double seconds() {
    return Ranges.seconds(seconds).orElse(0);
  }

  int workersOr(int usual) {
    return Ranges.within("--workers", workers.orElse(usual), 1, MOST_WORKERS);
  }

  TrialRunner runner(JobInputs inputs, Replays pages) {
    return spark.isPresent()
        ? new SparkSubmit(spark.get(), inputs)
        : LocalRunner.inSimulator(
            inputs, workersOr(Runtime.getRuntime().availableProcessors()), pages);
  }

  /** Runs a job of at most {@code size} matches, and closes the runner. */
  <T> T run(
      TrialRunner runner,
      JobFolder folder,
      long size,
      Output output,
      Function<ResultCache, T> job) {
    boolean terminal = System.console() != null;
    ProgressBarBuilder bar =
        new ProgressBarBuilder()
            .setTaskName("matches")
            .setInitialMax(size)
            .setStyle(ProgressBarStyle.ASCII)
            .setUpdateIntervalMillis(terminal ? 500 : LOG_EVERY_MILLISECONDS)
            .setConsumer(
                terminal
                    ? new ConsoleProgressBarConsumer(System.err)
                    : new DelegatingProgressBarConsumer(output::warn, 80));
    try (runner;
        ProgressBar progress = bar.build()) {
      T outcome = job.apply(new ResultCache(runner, folder.resultLog(), result -> progress.step()));
      folder.finish();
      return outcome;
    }
  }
}
