package dev.kickabout.match.review;

import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.match.Spectator;
import dev.kickabout.replay.page.OrderDesk;
import dev.kickabout.replay.page.PageServer;
import dev.kickabout.replay.recording.Recording;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** The live page of a run, if anybody asked for one. */
public final class LivePage implements AutoCloseable {
  private static final long POLL_NANOS = 200_000_000;

  private final Optional<PageServer> server;

  public LivePage(Optional<PageServer> server) {
    this.server = server;
  }

  /** Shows a recording that has been begun. This returns at once; a browser's request opens it. */
  public void show(Path recording) {
    server.ifPresent(live -> live.show(() -> Recording.follow(recording)));
  }

  /** Shows a simulation's recording, and holds the simulation to the wall clock. */
  public Spectator pacing(Path recording) {
    return new Spectator() {
      private OptionalLong startNanos = OptionalLong.empty();

      @Override
      public void cycle(Truth truth, Decision first) {
        if (server.isEmpty()) {
          return;
        }
        long played = (long) (truth.time() * 1e9);
        if (startNanos.isEmpty()) {
          startNanos = OptionalLong.of(System.nanoTime() - played);
          show(recording);
        }
        LockSupport.parkNanos(startNanos.getAsLong() + played - System.nanoTime());
      }
    };
  }

  /** Lets the page give orders. */
  public void takeOrders(OrderDesk desk) {
    server.ifPresent(live -> live.takeOrders(desk));
  }

  /** Once the run is over, goes on serving for as long as a browser has the page open. */
  public void awaitViewers(Consumer<String> news) {
    server
        .filter(PageServer::isWatched)
        .ifPresent(
            live -> {
              news.accept(
                  "The page at " + live.address() + " works until you close it, or until Ctrl-C.");
              while (live.isWatched() && !Thread.currentThread().isInterrupted()) {
                LockSupport.parkNanos(POLL_NANOS);
              }
            });
  }

  @Override
  public void close() {
    server.ifPresent(PageServer::close);
  }
}
