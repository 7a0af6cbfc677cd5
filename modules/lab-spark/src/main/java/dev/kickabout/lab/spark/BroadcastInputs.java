package dev.kickabout.lab.spark;

import dev.kickabout.lab.trial.GuardedTrial;
import dev.kickabout.lab.trial.JobArchive;
import dev.kickabout.lab.trial.JobInputs;
import dev.kickabout.lab.trial.JsonLines;
import dev.kickabout.lab.trial.Trial;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A job's playbooks and scenes on their way to the executors, each of which unpacks them once. */
final class BroadcastInputs implements Serializable {
  private static final long serialVersionUID = 1;

  private final String archive;
  private transient @Nullable JobInputs inputs;

  /** Takes a {@link JobArchive} as a line of JSON. */
  BroadcastInputs(String archive) {
    this.archive = archive;
  }

  /** Plays the trial on one line, and gives the line of its result. */
  String play(String trial, Path scratch) throws IOException, InterruptedException {
    JsonLines lines = new JsonLines();
    return lines.write(
        GuardedTrial.play(
            lines.read(trial, Trial.class).orElseThrow(), inputs(scratch), GuardedTrial.PATIENCE));
  }

  private synchronized JobInputs inputs(Path scratch) throws IOException {
    if (inputs == null) {
      inputs =
          new JsonLines()
              .read(archive, JobArchive.class)
              .orElseThrow()
              .unpack(Files.createTempDirectory(scratch, "kickabout"));
    }
    return inputs;
  }
}
