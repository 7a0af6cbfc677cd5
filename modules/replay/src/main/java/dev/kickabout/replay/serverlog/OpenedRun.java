package dev.kickabout.replay.serverlog;

import dev.kickabout.game.input.FileKind;
import dev.kickabout.game.input.InputException;
import dev.kickabout.replay.recording.Recording;
import dev.kickabout.replay.recording.RunFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** A recording, or a server's log in a recording of its own that lasts until this is closed. */
public final class OpenedRun implements AutoCloseable {
  private final Optional<Path> scratch;
  private final Recording recording;
  private final Path file;
  private final Optional<Fatigue> fatigue;

  private OpenedRun(
      Path file, Recording recording, Optional<Path> scratch, Optional<Fatigue> fatigue) {
    this.fatigue = fatigue;
    this.file = file;
    this.recording = recording;
    this.scratch = scratch;
  }

  /**
   * Opens a file by what it holds, whatever it is called; a run's folder stands for its recording.
   */
  public static OpenedRun open(Path path) {
    Path file = Recording.fileAt(path);
    if (Recording.isOne(file)) {
      return new OpenedRun(file, Recording.open(file), Optional.empty(), Optional.empty());
    }
    try {
      Path scratch = Files.createTempFile("kickabout-", ".kick");
      // A page that is served until Ctrl-C never gets to close this.
      scratch.toFile().deleteOnExit();
      Fatigue fatigue = ServerLog.convert(file, scratch);
      return new OpenedRun(
          file, Recording.open(scratch), Optional.of(scratch), Optional.of(fatigue));
    } catch (IOException failure) {
      throw InputException.of(Path.of(System.getProperty("java.io.tmpdir")), failure);
    }
  }

  /** Known only of a server's log. */
  public Optional<Fatigue> fatigue() {
    return fatigue;
  }

  public Recording recording() {
    return recording;
  }

  /**
   * Where to write what is made of it: where the user says, or else beside a recording, or for a
   * log, which often lies in a folder that is not the user's, in the working folder.
   */
  public Path target(Optional<Path> named, String extension, FileKind kind) {
    String name = String.valueOf(RunFiles.of(file).map(RunFiles::page).orElse(file).getFileName());
    Path usual =
        Path.of(name.replaceFirst("(?i)(\\.(kick|rcg|json|html))?(\\.gz)?$", "") + "." + extension);
    return named
        .map(
            path ->
                Files.isDirectory(path) ? kind.placeFor(path.resolve(usual)) : kind.require(path))
        .orElseGet(() -> kind.placeFor(scratch.isPresent() ? usual : file.resolveSibling(usual)));
  }

  @Override
  public void close() {
    recording.close();
    scratch.ifPresent(file -> file.toFile().delete());
  }
}
