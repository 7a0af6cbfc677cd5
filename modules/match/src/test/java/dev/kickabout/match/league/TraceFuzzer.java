package dev.kickabout.match.league;

import dev.kickabout.game.input.InputException;
import dev.kickabout.leagues.soccer2d.TraceReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** For {@code dev/fuzz/run}: the 2D server's messages, all the way into the world model. */
public final class TraceFuzzer {
  private TraceFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    Path trace = Files.write(Path.of("trace.txt"), input);
    try {
      TraceReader.run(
          trace, briefing -> new TraceTracker(briefing, true), row -> {}, warning -> {});
    } catch (InputException expected) {
      // A refusal is a right answer.
    }
  }
}
