package dev.kickabout.cli;

import dev.kickabout.replay.recording.Recording;
import dev.kickabout.replay.recording.RunFiles;
import java.nio.file.Files;
import java.nio.file.Path;

/** A recording or a log as the user names it: by its file, or by the folder of its run. */
final class RunArgument {
  private RunArgument() {}

  /** Says which run is meant, where a folder holds several. */
  static Path file(Path named, Output output) {
    Path file = Recording.fileAt(named);
    if (Files.isDirectory(named) && RunFiles.in(named).size() > 1) {
      output.warn(named + " holds several recordings; this is of " + file.getFileName() + ".");
    }
    return file;
  }
}
