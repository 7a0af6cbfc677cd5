package dev.kickabout.agent.observer;

import java.util.Optional;
import java.util.function.Supplier;

/** Hears of what is rare in a player's life. It cannot change any decision. */
public interface Watcher {
  Watcher NONE = new Watcher() {};

  /** A new policy was found; the plan can be had only during this call. */
  default void planned(Supplier<Plan> plan) {}

  /**
   * The player goes to play the ball. An attempt can be had only during this call, and by a
   * network.
   */
  default void attempted(Supplier<Optional<Attempt>> attempt) {}

  /** A class from the playbook's {@code lib/} failed, and play goes on without it. */
  default void fault(String cause) {}
}
