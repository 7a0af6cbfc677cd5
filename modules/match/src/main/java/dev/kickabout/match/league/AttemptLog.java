package dev.kickabout.match.league;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kickabout.agent.observer.Attempt;
import dev.kickabout.agent.observer.Watcher;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.input.WholeFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;

/** Keeps a team's attempts, for a network to learn from, and passes faults on. */
final class AttemptLog implements Watcher {
  private static final String EMPTY = "[]";

  private final Path file;
  private final Watcher warner;
  private final Queue<Attempt> attempts = new ConcurrentLinkedQueue<>();

  /** Writes the empty list at once, so that a bad path shows before the match and not after it. */
  AttemptLog(Path file, Watcher warner) {
    if (Files.exists(file) && !isEmptyList(file)) {
      throw new InputException(
          Place.of(file.toString()), "it exists already", "Name a new file for the attempts.");
    }
    this.file = file;
    this.warner = warner;
    write();
  }

  /** What a match leaves that never began. */
  private static boolean isEmptyList(Path file) {
    return file.toFile().length() == EMPTY.length() && TextFile.read(file).text().equals(EMPTY);
  }

  @Override
  public void attempted(Supplier<Optional<Attempt>> attempt) {
    attempt.get().ifPresent(attempts::add);
  }

  @Override
  public void fault(String cause) {
    warner.fault(cause);
  }

  void write() {
    WholeFile.write(file, out -> new ObjectMapper().writeValue(out, attempts));
  }
}
