package dev.kickabout.lab.trial;

import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.file.PathUtils;

/**
 * A job's results, each on disk as soon as it is known. A job is a fixed function of its results,
 * so running it again over its result log brings it to where it stopped.
 */
public final class ResultLog implements AutoCloseable {
  public static final String FILE_NAME = "results.jsonl";

  private static final int FORMAT = 1;

  private final Path file;
  private final FileChannel channel;
  private final JsonLines lines = new JsonLines();
  private final Map<String, TrialResult> results = new HashMap<>();

  private String build;

  private record Heading(int format, String job, String fingerprint, String build) {}

  private ResultLog(Path file, FileChannel channel, String build) {
    this.build = build;
    this.file = file;
    this.channel = channel;
  }

  /** Opens a job's folder, which must be new, empty or this same job's. */
  static ResultLog open(Path folder, String job, String fingerprint, String build) {
    Path file = folder.resolve(FILE_NAME);
    try {
      Files.createDirectories(folder);
      if (!Files.exists(file) && !PathUtils.isEmptyDirectory(folder)) {
        throw new InputException(
            Place.of(folder),
            "holds other files, which the job might overwrite",
            "Name a new or empty folder with --out.");
      }
      ResultLog resultLog =
          new ResultLog(
              file,
              FileChannel.open(
                  file,
                  StandardOpenOption.CREATE,
                  StandardOpenOption.READ,
                  StandardOpenOption.WRITE),
              build);
      try {
        resultLog.resume(new Heading(FORMAT, job, fingerprint, build));
      } catch (InputException refused) {
        resultLog.close();
        throw refused;
      }
      return resultLog;
    } catch (IOException failure) {
      throw InputException.of(file, failure);
    }
  }

  private void resume(Heading heading) throws IOException {
    if (channel.tryLock() == null) {
      throw new InputException(
          Place.of(file),
          "another run of a job is using it",
          "Wait for that run, or name another folder with --out.");
    }
    String text =
        new String(Channels.newInputStream(channel).readAllBytes(), StandardCharsets.UTF_8);
    // What follows the last line end was cut short by a crash, and is played again.
    String whole = text.substring(0, text.lastIndexOf('\n') + 1);
    List<String> stored = whole.lines().toList();
    if (!stored.isEmpty()) {
      build = sameJob(heading, lines.read(stored.get(0), Heading.class)).build();
    }
    for (int index = 1; index < stored.size(); index++) {
      Place place = new Place(file.toString(), index + 1);
      TrialResult result =
          lines
              .read(stored.get(index), TrialResult.class)
              .orElseThrow(
                  () ->
                      new InputException(
                          place,
                          "this line is damaged",
                          "Delete it, and its match will be played again."));
      results.put(result.id(), result);
    }
    channel.truncate(whole.getBytes(StandardCharsets.UTF_8).length);
    if (stored.isEmpty()) {
      append(heading);
    }
  }

  private Heading sameJob(Heading wanted, Optional<Heading> found) {
    return found
        .filter(
            other -> other.format() == FORMAT && wanted.fingerprint().equals(other.fingerprint()))
        .orElseThrow(
            () ->
                new InputException(
                    new Place(file.toString(), 1),
                    "holds a different job" + found.map(other -> ": " + other.job()).orElse(""),
                    "Its options, playbooks or scenes differ. Repeat that command as it was, or name another folder with --out."));
  }

  /** The build of Kickabout that began the job. */
  String build() {
    return build;
  }

  public Optional<TrialResult> find(Trial trial) {
    return Optional.ofNullable(results.get(trial.id()));
  }

  public void add(TrialResult result) {
    append(result);
    results.put(result.id(), result);
  }

  private void append(Object line) {
    try {
      ByteBuffer bytes = StandardCharsets.UTF_8.encode(lines.write(line) + "\n");
      while (bytes.hasRemaining()) {
        channel.write(bytes);
      }
    } catch (IOException failure) {
      throw InputException.of(file, failure);
    }
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException failure) {
      throw InputException.of(file, failure);
    }
  }
}
