package dev.kickabout.leagues.soccer3d;

import dev.kickabout.game.Briefing;
import dev.kickabout.game.GameState;
import dev.kickabout.game.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * Fields a team on a 3D server. Each player has its own socket and thread, and they share nothing.
 */
public final class Team3d implements AutoCloseable {
  private final Lineup3d lineup;
  private final Consumer<String> news;
  private final List<FramedSocket> channels = new ArrayList<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();

  /** Fails with the first player who does, so that nobody is waited for in vain. */
  private final CompletableFuture<Void> failure = new CompletableFuture<>();

  private volatile boolean complete;

  private Team3d(Lineup3d lineup, Consumer<String> news) {
    this.lineup = lineup;
    this.news = news;
  }

  /**
   * Joins, and plays to the final whistle.
   *
   * @param players is called on each player's own thread
   * @param news gets progress and warnings, a line each
   * @throws dev.kickabout.game.input.InputException if the server does not answer, refuses a player
   *     or goes away
   */
  public static Match3dResult play(
      Lineup3d lineup, Function<Briefing, Player> players, Consumer<String> news) {
    try (Team3d troop = new Team3d(lineup, news)) {
      return troop.play(players);
    } catch (CompletionException failed) {
      throw ExceptionUtils.asRuntimeException(Objects.requireNonNull(failed.getCause()));
    }
  }

  private Match3dResult play(Function<Briefing, Player> players) {
    List<CompletableFuture<Match3dResult>> playing = new ArrayList<>();
    MonitorClient monitorClient =
        new MonitorClient(
            lineup,
            news,
            work ->
                start(
                    () -> {
                      work.run();
                      return true;
                    }));
    // All at once, so that a wrong body is refused before anybody has joined.
    List<BodyAdapter> adapters =
        IntStream.rangeClosed(1, lineup.players()).mapToObj(lineup::adapter).toList();
    for (int number = 1; number <= lineup.players(); number++) {
      BodyAdapter adapter = adapters.get(number - 1);
      FramedSocket channel =
          FramedSocket.greet(lineup, adapter.greeting(lineup.name(), number).get(0));
      channels.add(channel);
      Consumer<GameState> watcher =
          number == 1 ? game -> monitorClient.follow(game, complete) : game -> {};
      Session session = new Session(lineup, number, channel, adapter, watcher);
      playing.add(start(() -> session.play(players)));
      // The server drops newcomers on one spot, so each must have left it before the next comes.
      await(session.placed());
    }
    news.accept(
        lineup.name()
            + " has joined with "
            + lineup.players()
            + " a side."
            + (lineup.kickOffPort().isPresent() ? "" : " Waiting for the kick-off."));
    complete = true;
    playing.forEach(this::await);
    List<Match3dResult> results = playing.stream().map(CompletableFuture::join).toList();
    return new Match3dResult(
        results.get(0).score(),
        results.size(),
        results.get(0).cycles(),
        results.stream().mapToInt(Match3dResult::missedCycles).sum(),
        results.stream().mapToInt(Match3dResult::serverErrors).sum());
  }

  private <T> CompletableFuture<T> start(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, threads)
        .whenComplete(
            (result, fault) -> {
              if (fault != null) {
                failure.completeExceptionally(fault);
              }
            });
  }

  private void await(CompletableFuture<?> event) {
    CompletableFuture.anyOf(event, failure).join();
  }

  /** Closing its socket ends a player who still plays; a recorder may be closed once all have. */
  @Override
  public void close() {
    channels.forEach(FramedSocket::close);
    threads.shutdown();
    try {
      threads.awaitTermination(lineup.patience().toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
