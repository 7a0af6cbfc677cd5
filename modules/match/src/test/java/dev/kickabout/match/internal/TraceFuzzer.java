package dev.kickabout.match.internal;

import dev.kickabout.game.input.InputException;
import dev.kickabout.leagues.internal.soccer2d.Track;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** For {@code dev/fuzz/run}: the 2D server's messages, all the way into the world model. */
public final class TraceFuzzer {
  private TraceFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    Path trace = Files.write(Path.of("trace.txt"), input);
    try {
      Track.run(trace, briefing -> new Tracker(briefing, true), row -> {}, warning -> {});
    } catch (InputException expected) {
      // A refusal is a right answer.
    }
  }
}
