package dev.kickabout.simulator.internal.arena;

import dev.kickabout.game.Fixture;
import dev.kickabout.game.Team;
import java.util.Optional;

/** Keeps the arena's scoreboard, and may move the ball and the players. */
public interface Referee {
  /** Called after each step of the physics. */
  void judge();

  /** Stops open play, and has a team take it up again. */
  void stopFor(Team taker);

  /** Stops open play after a point of the scene's own game. */
  default void stopAfterPoint(Team scorer) {
    stopFor(scorer.other());
  }

  /** What a team is told before the match, from its own point of view. */
  default Optional<Fixture> fixture(Team team) {
    return Optional.empty();
  }
}
