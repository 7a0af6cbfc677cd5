package dev.kickabout.lab.trial;

import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Plays trials on a Spark cluster, through the user's own {@code spark-submit} and a driver in a
 * process of its own. The driver reads a {@link JobArchive} and then a trial a line, and answers
 * with a result a line.
 */
public final class SparkSubmit implements TrialRunner {
  private static final String DRIVER = "dev.kickabout.lab.spark.Driver";

  /** Trials handed to the driver at once, which is room for the largest clusters. */
  private static final int WIDTH = 4096;

  /** Native code is large and only for pictures, and Spark does its own logging. */
  private static final String KEPT_HERE = "slf4j-.*|.*-(linux|macosx|windows)-.*";

  private final String master;
  private final Process driver;
  private final Writer trialsOut;
  private final BufferedReader resultsIn;
  private final JsonLines lines = new JsonLines();

  public SparkSubmit(String master, JobInputs inputs) {
    this.master = master;
    try {
      driver =
          new ProcessBuilder(command(master))
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start();
    } catch (IOException missing) {
      throw new InputException(
          Place.of("--spark"),
          "cannot start spark-submit",
          "Install Spark 4, and set SPARK_HOME or put its bin folder on the PATH.");
    }
    trialsOut = driver.outputWriter(StandardCharsets.UTF_8);
    resultsIn = driver.inputReader(StandardCharsets.UTF_8);
    send(JobArchive.of(inputs));
  }

  private static List<String> command(String master) {
    String home = System.getenv("SPARK_HOME");
    String application = System.getProperty("kickabout.spark.jar", "");
    if (!Files.isRegularFile(Path.of(application))) {
      throw new InputException(
          Place.of("--spark"),
          "this copy of Kickabout has no Spark driver",
          "Use ./kickabout in a checkout, or an archive that was built with -Pspark,release.");
    }
    String jars = shipped().map(URI::toString).collect(Collectors.joining(","));
    return List.of(
        home == null ? "spark-submit" : Path.of(home, "bin", "spark-submit").toString(),
        "--master",
        master,
        "--class",
        DRIVER,
        "--jars",
        jars,
        application);
  }

  /** The part of the class path that goes to the workers. */
  static Stream<URI> shipped() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .map(Path::of)
        .filter(jar -> !String.valueOf(jar.getFileName()).matches(KEPT_HERE))
        .map(Path::toUri);
  }

  @Override
  public int width() {
    return Runtime.getRuntime().availableProcessors() * 4;
  }

  @Override
  public void run(List<Trial> trials, Consumer<TrialResult> finished) {
    int sent = 0;
    for (int received = 0; received < trials.size(); received++) {
      while (sent < Math.min(trials.size(), received + WIDTH)) {
        send(trials.get(sent++));
      }
      finished.accept(receive());
    }
  }

  private void send(Object value) {
    try {
      trialsOut.write(lines.write(value) + "\n");
      trialsOut.flush();
    } catch (IOException gone) {
      throw lost();
    }
  }

  /** Whatever else Spark or its scripts print is passed over. */
  private TrialResult receive() {
    try {
      return resultsIn
          .lines()
          .flatMap(line -> lines.read(line, TrialResult.class).stream())
          .findFirst()
          .orElseThrow(this::lost);
    } catch (UncheckedIOException gone) {
      throw lost();
    }
  }

  private InputException lost() {
    return new InputException(
        Place.of(master),
        "the Spark driver has ended",
        "Check that the master is up and has workers. The same command goes on where this one stopped.");
  }

  @Override
  public void close() {
    driver.destroy();
  }
}
