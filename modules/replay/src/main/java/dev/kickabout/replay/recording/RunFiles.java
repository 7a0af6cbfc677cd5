package dev.kickabout.replay.recording;

import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Numbered;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The files of one run in a folder that may hold others. The second has {@code recording-2.kick},
 * {@code replay-2.html} and {@code plans-2}.
 */
public record RunFiles(Path folder, int number) {
  private static final Pattern RECORDING = Pattern.compile("recording(?:-([1-9]\\d{0,8}))?\\.kick");

  /** Takes names that no earlier or simultaneous run has, by leaving an empty recording. */
  public static RunFiles claim(Path folder) {
    try {
      Files.createDirectories(folder.toAbsolutePath());
      int last = in(folder).stream().mapToInt(RunFiles::number).max().orElse(0);
      for (int number = last + 1; ; number++) {
        RunFiles run = new RunFiles(folder, number);
        if (Numbered.isFree(run.page()) && Numbered.isFree(run.plans()) && run.take()) {
          return run;
        }
      }
    } catch (IOException failure) {
      throw InputException.of(folder, failure);
    }
  }

  /** The runs in a folder, the latest first. */
  public static List<RunFiles> in(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .flatMap(file -> of(file).stream())
          .sorted(Comparator.comparingInt(RunFiles::number).reversed())
          .toList();
    } catch (IOException failure) {
      throw InputException.of(folder, failure);
    }
  }

  /** The run that a recording is of, unless the user has given it another name. */
  public static Optional<RunFiles> of(Path recording) {
    Matcher name = RECORDING.matcher(String.valueOf(recording.getFileName()));
    return name.matches()
        ? Optional.of(
            new RunFiles(
                recording.resolveSibling(""),
                Integer.parseInt(Objects.requireNonNullElse(name.group(1), "1"))))
        : Optional.empty();
  }

  public Path recording() {
    return Numbered.of(folder.resolve(Recorder.FILE_NAME), number);
  }

  public Path page() {
    return Numbered.of(folder.resolve("replay.html"), number);
  }

  public Path plans() {
    return Numbered.of(folder.resolve("plans"), number);
  }

  private boolean take() throws IOException {
    try {
      Files.createFile(recording());
      return true;
    } catch (FileAlreadyExistsException taken) {
      return false;
    }
  }
}
