package dev.kickabout.simulator.internal.arena;

import dev.kickabout.game.Fixture;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import java.util.Optional;

/** Keeps the arena's scoreboard, and may move the ball and the players. */
public interface Referee {
  /** Called after each step of the physics. */
  void judge();

  /** Stops open play, and has a team take it up again. */
  void stopFor(Team taker);

  /** Opens the run with a restart from where the ball lies, and plays it without a half time. */
  default void openWith(PlayMode restart, Team taker) {
    throw new UnsupportedOperationException("only a league's referee calls restarts");
  }

  /** Stops open play after a point of the scene's own game. */
  default void stopAfterPoint(Team scorer) {
    stopFor(scorer.other());
  }

  /** What a team is told before the match, from its own point of view. */
  default Optional<Fixture> fixture(Team team) {
    return Optional.empty();
  }
}
