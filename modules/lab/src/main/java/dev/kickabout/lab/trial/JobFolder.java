package dev.kickabout.lab.trial;

import dev.kickabout.game.input.Numbered;
import dev.kickabout.game.input.WholeFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;

/** Where a job keeps its result log and reports. */
public final class JobFolder implements AutoCloseable {
  private static final String FINISHED = "finished";

  private final Path path;
  private final ResultLog resultLog;

  private JobFolder(Path path, ResultLog resultLog) {
    this.path = path;
    this.resultLog = resultLog;
  }

  /**
   * Opens the folder that the user named, or else one under {@code runs/} that is named after the
   * job. There an unfinished job goes on, and a finished one is played afresh in another.
   *
   * @param job its text says what makes it the same job
   */
  public static JobFolder open(
      Optional<Path> named, Record job, JobInputs inputs, Consumer<String> warnings) {
    String build = JobArchive.build();
    // A job without rules is the same job as one of a release that knew none.
    String options = job.toString().replace(", rules=[]", "");
    String fingerprint = JobArchive.of(inputs).fingerprint(options);
    Path usual =
        Path.of(
            "runs",
            job.getClass().getSimpleName().toLowerCase(Locale.ROOT)
                + "-"
                + fingerprint
                + "-"
                + build.substring(0, 4));
    Path path =
        named.orElseGet(
            () -> Numbered.first(usual, folder -> !Files.exists(folder.resolve(FINISHED))));
    ResultLog resultLog = ResultLog.open(path, options, fingerprint, build);
    if (!resultLog.build().equals(build)) {
      warnings.accept(
          "warning: "
              + path
              + " was begun by another build of Kickabout, whose results are kept. To play them again, name a new folder.");
    }
    return new JobFolder(path, resultLog);
  }

  public Path path() {
    return path;
  }

  public ResultLog resultLog() {
    return resultLog;
  }

  public void finish() {
    WholeFile.write(path.resolve(FINISHED), "");
  }

  @Override
  public void close() {
    resultLog.close();
  }
}
