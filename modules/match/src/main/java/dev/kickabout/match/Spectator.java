package dev.kickabout.match;

import dev.kickabout.agent.observer.Watcher;
import dev.kickabout.game.Player;
import dev.kickabout.game.Team;
import dev.kickabout.game.camera.Findings;
import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.percept.Order;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.rules.Breach;
import dev.kickabout.simulator.Seat;
import java.util.List;
import java.util.Optional;

/** Follows a match as it is played. */
public interface Spectator extends Watcher {
  /** Called once, before any seat is taken. */
  default void begin(Match match, Optional<Pitch> pitch) {}

  /** May wrap a player, to see its percepts and decisions. */
  default Player seat(Seat seat, long seed, Player player) {
    return player;
  }

  /** A picture from a player's upper camera, in a match that is played by camera. */
  default void picture(Seat seat, double time, Frame frame, Findings findings) {}

  /** The truth of one cycle, and what the first of our players made of it. */
  default void cycle(Truth truth, Decision first) {}

  /** The orders that stand for our team; told before each cycle. */
  default void orders(List<Order> standing) {}

  /** A team has broken one of its rules; told before the cycle in which it did. */
  default void breach(Team team, Breach breach) {}
}
