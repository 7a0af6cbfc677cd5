package dev.kickabout.match.review;

import dev.kickabout.game.input.InputException;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.match.Match;
import dev.kickabout.match.Spectator;
import dev.kickabout.replay.page.ReplayPage;
import dev.kickabout.replay.page.Selection;
import dev.kickabout.replay.serverlog.OpenedRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Makes the page of a match as a spectator saw it. Without the players' minds, that costs little.
 */
public final class MatchPage implements Spectator, AutoCloseable {
  private final Path page;
  private final Path scratch;
  private final MatchRecorder recorder;

  public MatchPage(Path page) {
    this.page = page;
    try {
      scratch = Files.createTempFile("kickabout-", ".kick");
    } catch (IOException failure) {
      throw InputException.of(Path.of(System.getProperty("java.io.tmpdir")), failure);
    }
    recorder = new MatchRecorder(scratch);
  }

  /** Writes the page of a server's log or of a recording. */
  public static void write(Path run, Path page) {
    try (OpenedRun opened = OpenedRun.open(run)) {
      ReplayPage.write(
          opened.recording(),
          new RecordedPlayers(Optional.empty(), Optional.empty()),
          Selection.DEFAULT,
          page);
    }
  }

  @Override
  public void begin(Match match, Optional<Pitch> pitch) {
    recorder.begin(match, pitch);
  }

  @Override
  public void cycle(Truth truth, Decision first) {
    recorder.cycle(truth, first);
  }

  /** Writes the page of the match that has been played. */
  public void write() {
    recorder.close();
    write(scratch, page);
  }

  @Override
  public void close() {
    recorder.close();
    scratch.toFile().delete();
  }
}
