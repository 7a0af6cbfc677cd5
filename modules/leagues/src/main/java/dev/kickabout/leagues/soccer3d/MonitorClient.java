package dev.kickabout.leagues.soccer3d;

import dev.kickabout.game.GameState;
import dev.kickabout.game.PlayMode;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** Tells of goals and, if asked to, starts each half: neither server does so by itself. */
final class MonitorClient {
  /** Three seconds, in which players are beamed to their places and find their bearings. */
  private static final int WAITING_CYCLES = 150;

  /** A server drops the commands of a monitor that leaves at once. */
  private static final int MESSAGES_TO_STAY = 3;

  private final Lineup3d lineup;
  private final Consumer<String> news;
  private final Executor elsewhere;
  private GameState last = GameState.FREE_PLAY;
  private int waited;

  MonitorClient(Lineup3d lineup, Consumer<String> news, Executor elsewhere) {
    this.lineup = lineup;
    this.news = news;
    this.elsewhere = elsewhere;
  }

  /** Called in each cycle of one player, whom it must not hold up. */
  void follow(GameState game, boolean teamIsComplete) {
    if (game.ours() != last.ours() || game.theirs() != last.theirs()) {
      news.accept(game.ours() + "-" + game.theirs() + " after " + Math.round(game.clock()) + " s.");
    }
    // After a goal the clock runs on, and the server restarts play itself.
    boolean waiting =
        teamIsComplete && game.mode() == PlayMode.BEFORE_KICK_OFF && game.clock() == last.clock();
    waited = waiting ? waited + 1 : 0;
    last = game;
    if (waited == WAITING_CYCLES) {
      lineup.kickOffPort().ifPresent(port -> elsewhere.execute(() -> kickOff(port, game)));
    }
  }

  private void kickOff(int port, GameState game) {
    try (FramedSocket monitor = FramedSocket.open(lineup, port)) {
      monitor.send(
          GameStateReader.leftKicksOff(game.clock()) ? "(kickOff Left)" : "(kickOff Right)");
      // RCSSServerMJ may send monitors nothing at all.
      monitor.linger(MESSAGES_TO_STAY);
    }
  }
}
