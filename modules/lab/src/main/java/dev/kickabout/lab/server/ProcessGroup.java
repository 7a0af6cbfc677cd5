package dev.kickabout.lab.server;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;

/**
 * A shell command with all that it starts, in the background too. A small shell holds the group and
 * ends it when its input closes, which happens even if Kickabout itself is killed. Ctrl-C reaches
 * that shell too, so it outlives such signals.
 */
final class ProcessGroup implements AutoCloseable {
  private static final String KEEPER =
      "trap : INT TERM HUP; set -m; \"$@\" </dev/null & group=$!; set +m; read -r _; kill -TERM -- -$group 2>/dev/null; sleep 1; kill -KILL -- -$group 2>/dev/null";
  private static final int END_SECONDS = 5;
  static final int POLL_MILLISECONDS = 100;

  private final Process keeper;
  private final Path log;

  ProcessGroup(List<String> command, Path log) throws IOException {
    this.log = log;
    keeper =
        new ProcessBuilder(
                Stream.concat(Stream.of("bash", "-c", KEEPER, "keeper"), command.stream()).toList())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
  }

  /** Whether the command itself has ended; what it started in the background may live on. */
  boolean hasEnded() {
    return keeper.children().findAny().isEmpty();
  }

  /** Whether something comes about in time, and while the command runs. */
  boolean awaits(IOSupplier<Boolean> condition, Duration patience)
      throws IOException, InterruptedException {
    Instant deadline = Instant.now().plus(patience);
    do {
      Thread.sleep(POLL_MILLISECONDS);
      if (condition.get()) {
        return true;
      }
    } while (Instant.now().isBefore(deadline) && !hasEnded());
    return false;
  }

  String output() throws IOException {
    return Files.readString(log, StandardCharsets.ISO_8859_1);
  }

  @Override
  public void close() throws IOException {
    keeper.getOutputStream().close();
    try {
      keeper.waitFor(END_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }
}
