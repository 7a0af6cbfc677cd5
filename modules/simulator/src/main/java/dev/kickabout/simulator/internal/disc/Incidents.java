package dev.kickabout.simulator.internal.disc;

import dev.kickabout.simulator.internal.arena.Actor;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the physics and the referee must both know, beyond the arena. */
final class Incidents {
  private final double seconds;
  private @Nullable Actor holder;
  private @Nullable Actor charger;

  Incidents(double seconds) {
    this.seconds = seconds;
  }

  /** The length of the match. */
  double seconds() {
    return seconds;
  }

  boolean refereed() {
    return Double.isFinite(seconds);
  }

  /** The keeper who has the ball in its hands. */
  Optional<Actor> holder() {
    return Optional.ofNullable(holder);
  }

  void setHolder(@Nullable Actor holder) {
    this.holder = holder;
  }

  void charge(Actor tackler) {
    charger = tackler;
  }

  /** Who has charged an opponent since the last call. */
  Optional<Actor> takeCharge() {
    Optional<Actor> charged = Optional.ofNullable(charger);
    charger = null;
    return charged;
  }
}
