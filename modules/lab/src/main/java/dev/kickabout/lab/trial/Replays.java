package dev.kickabout.lab.trial;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/** The pages of a job's runs, in a folder beside its report. */
public final class Replays {
  private static final String FOLDER = "replays";

  private final Path job;
  private final AtomicInteger left;
  private final Predicate<Trial> wanted;

  /** Those that are there, to link to. */
  public Replays(Path job) {
    this(job, 0, trial -> false);
  }

  /** Gives pages to at most so many of the wanted trials. */
  public Replays(Path job, int most, Predicate<Trial> wanted) {
    this.job = job;
    this.left = new AtomicInteger(most);
    this.wanted = wanted;
  }

  /** Where a trial's page is to go, if it gets one. */
  public Optional<Path> claim(Trial trial) {
    return wanted.test(trial) && left.getAndUpdate(count -> Math.max(0, count - 1)) > 0
        ? Optional.of(job.resolve(path(trial)))
        : Optional.empty();
  }

  /** From the job's folder to a trial's page, if it has one. */
  public Optional<String> link(Trial trial) {
    return Optional.of(path(trial)).filter(path -> Files.exists(job.resolve(path)));
  }

  private static String path(Trial trial) {
    return FOLDER + "/" + trial.id() + ".html";
  }
}
