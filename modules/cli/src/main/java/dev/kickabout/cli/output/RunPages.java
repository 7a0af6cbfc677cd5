package dev.kickabout.cli.output;

import dev.kickabout.replay.page.PlayerSource;
import dev.kickabout.replay.page.ReplayPage;
import dev.kickabout.replay.page.Selection;
import dev.kickabout.replay.recording.Recording;
import dev.kickabout.replay.recording.RunFiles;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Writes the page of each of a command's recordings once, whether the run ends or Ctrl-C ends it.
 */
public final class RunPages {
  private final PlayerSource playerSource;
  private final Consumer<String> warnings;
  private final Map<Path, Path> written = new HashMap<>();

  public RunPages(PlayerSource playerSource, Consumer<String> warnings) {
    this.playerSource = playerSource;
    this.warnings = warnings;
  }

  /** The page beside a recording that has ended. */
  public synchronized Path of(Path file) {
    return written.computeIfAbsent(
        file,
        unwritten -> {
          Path page = ReplayPage.KIND.placeFor(RunFiles.of(file).orElseThrow().page());
          try (Recording recording = Recording.open(file)) {
            ReplayPage.write(recording, playerSource, Selection.DEFAULT, page)
                .warnings()
                .forEach(warnings);
          }
          return page;
        });
  }

  /** Writes a page, and says where, beside the warnings. */
  public void announce(Path file) {
    warnings.accept("Writing the page...");
    warnings.accept("Page: " + of(file));
  }
}
