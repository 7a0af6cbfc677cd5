package dev.kickabout.cli;

import dev.kickabout.game.input.TextFile;
import dev.kickabout.match.coach.Touchline;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The option that changes our team's rules while it plays. */
final class OrdersOption {
  @Option(
      names = "--orders",
      paramLabel = "FILE",
      description = "A YAML list of {time, name, rule} and {time, drop}. See docs/coaching.md.")
  private Optional<Path> file = Optional.empty();

  boolean given() {
    return file.isPresent();
  }

  /** Gives the file's orders to a team, once they are checked. */
  Touchline giveTo(Touchline touchline, Output output) {
    file.ifPresent(path -> touchline.read(TextFile.read(path), output::warn));
    return touchline;
  }
}
