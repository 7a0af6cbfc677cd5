package dev.kickabout.replay.serverlog;

import dev.kickabout.game.input.InputException;
import dev.kickabout.replay.Runs;
import dev.kickabout.replay.page.ReplayPage;
import dev.kickabout.replay.page.Selection;
import dev.kickabout.replay.recording.Recording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** For {@code dev/fuzz/run}: an rcssserver log, all the way to its page. */
public final class LogFuzzer {
  private LogFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    Path converted = Path.of("log.kick");
    try {
      ServerLog.convert(Files.write(Path.of("log.rcg"), input), converted);
      try (Recording recording = Recording.open(converted)) {
        ReplayPage.write(recording, Runs.SAME, Selection.DEFAULT, Path.of("log.html"));
      }
    } catch (InputException expected) {
      // A refusal is a right answer.
    }
  }
}
