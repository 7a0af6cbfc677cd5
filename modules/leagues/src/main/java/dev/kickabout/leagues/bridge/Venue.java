package dev.kickabout.leagues.bridge;

import dev.kickabout.game.Fixture;
import dev.kickabout.game.GameState;
import dev.kickabout.game.Message;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.percept.Condition;
import java.util.List;
import java.util.Optional;

/** What surrounds the robots of a bridge: a referee if there is one, and a way to talk. */
public interface Venue extends AutoCloseable {
  Optional<Fixture> fixture();

  /** Admits the robot with a shirt number. */
  Pass admit(int number);

  @Override
  default void close() {}

  /** One robot's dealings with the venue. Times are on that robot's own clock. */
  interface Pass {
    /** What holds now, with what teammates have said since the last call. */
    Ruling ruling(double time, boolean whistleHeard);

    /** Passes on what the player says, and where it takes itself and the ball to be. */
    void report(double time, Decision decision, boolean fallen);
  }

  /**
   * The referee's word for one robot.
   *
   * @param mustStand the rules forbid it to move its legs, whatever its player wants
   */
  record Ruling(GameState game, Condition condition, boolean mustStand, List<Message> heard) {}
}
