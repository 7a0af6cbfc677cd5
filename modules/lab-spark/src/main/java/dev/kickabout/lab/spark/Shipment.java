package dev.kickabout.lab.spark;

import dev.kickabout.lab.internal.trial.Attempt;
import dev.kickabout.lab.internal.trial.Kit;
import dev.kickabout.lab.internal.trial.Lines;
import dev.kickabout.lab.internal.trial.Parcel;
import dev.kickabout.lab.internal.trial.Trial;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A job's playbooks and scenes on their way to the executors, each of which unpacks them once. */
final class Shipment implements Serializable {
  private static final long serialVersionUID = 1;

  private final String parcel;
  private transient @Nullable Kit kit;

  /** Takes a {@link Parcel} as a line of JSON. */
  Shipment(String parcel) {
    this.parcel = parcel;
  }

  /** Plays the trial on one line, and gives the line of its result. */
  String play(String trial, Path scratch) throws IOException, InterruptedException {
    Lines lines = new Lines();
    return lines.write(
        Attempt.play(lines.read(trial, Trial.class).orElseThrow(), kit(scratch), Attempt.PATIENCE));
  }

  private synchronized Kit kit(Path scratch) throws IOException {
    if (kit == null) {
      kit =
          new Lines()
              .read(parcel, Parcel.class)
              .orElseThrow()
              .unpack(Files.createTempDirectory(scratch, "kickabout"));
    }
    return kit;
  }
}
