package dev.kickabout.cli;

import dev.kickabout.match.review.LivePage;
import dev.kickabout.replay.page.PageServer;
import dev.kickabout.replay.page.PlayerSource;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The option that serves the page of a run while it goes on. */
final class WatchOption {
  @Option(
      names = "--watch",
      paramLabel = "PORT",
      arity = "0..1",
      fallbackValue = "0",
      preprocessor = OptionalValue.Port.class,
      description = "Serve the page live on loopback, on this port or else on any free one.")
  private Optional<Integer> port = Optional.empty();

  boolean wanted() {
    return port.isPresent();
  }

  /** Starts the server, if it is wanted, and says where it is. */
  LivePage start(PlayerSource playerSource, Output output) {
    Optional<PageServer> server =
        port.map(
            number -> new PageServer(playerSource, Ranges.within("--watch", number, 0, 65_535)));
    server.ifPresent(started -> output.warn("Watch at " + started.address()));
    return new LivePage(server);
  }
}
