package dev.kickabout.leagues.internal.soccer3d;

import dev.kickabout.game.Briefing;
import dev.kickabout.game.GameState;
import dev.kickabout.game.Player;
import dev.kickabout.game.input.InputException;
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
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * Fields a team on a 3D server. Each player has its own socket and thread, and they share nothing.
 */
public final class Troop implements AutoCloseable {
  private final Entrant entrant;
  private final Consumer<String> news;
  private final List<Channel> channels = new ArrayList<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();

  /** Fails with the first player who does, so that nobody is waited for in vain. */
  private final CompletableFuture<Void> failure = new CompletableFuture<>();

  private volatile boolean complete;

  private Troop(Entrant entrant, Consumer<String> news) {
    this.entrant = entrant;
    this.news = news;
  }

  /**
   * Joins, and plays to the final whistle.
   *
   * @param players is called on each player's own thread
   * @param news gets progress and warnings, a line each
   * @throws InputException if the server does not answer, refuses a player or goes away
   */
  public static Result play(
      Entrant entrant, Function<Briefing, Player> players, Consumer<String> news) {
    try (Troop troop = new Troop(entrant, news)) {
      return troop.play(players);
    } catch (CompletionException failed) {
      throw ExceptionUtils.asRuntimeException(Objects.requireNonNull(failed.getCause()));
    }
  }

  private Result play(Function<Briefing, Player> players) {
    List<CompletableFuture<Result>> playing = new ArrayList<>();
    Starter starter =
        new Starter(
            entrant,
            news,
            work ->
                start(
                    () -> {
                      work.run();
                      return true;
                    }));
    for (int number = 1; number <= entrant.players(); number++) {
      Rig rig = entrant.rig();
      Channel channel = Channel.greet(entrant, rig.greeting(entrant.name(), number).get(0));
      channels.add(channel);
      Consumer<GameState> watcher =
          number == 1 ? game -> starter.follow(game, complete) : game -> {};
      Session session = new Session(entrant, number, channel, rig, watcher);
      playing.add(start(() -> session.play(players)));
      // The server drops newcomers on one spot, so each must have left it before the next comes.
      await(session.placed());
    }
    news.accept(
        entrant.name()
            + " has joined with "
            + entrant.players()
            + " players."
            + (entrant.kickOffPort().isPresent() ? "" : " Waiting for the kick-off."));
    complete = true;
    playing.forEach(this::await);
    List<Result> results = playing.stream().map(CompletableFuture::join).toList();
    return new Result(
        results.get(0).score(),
        results.size(),
        results.get(0).cycles(),
        results.stream().mapToInt(Result::missedCycles).sum(),
        results.stream().mapToInt(Result::serverErrors).sum());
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
    channels.forEach(Channel::close);
    threads.shutdown();
    try {
      threads.awaitTermination(entrant.patience().toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
