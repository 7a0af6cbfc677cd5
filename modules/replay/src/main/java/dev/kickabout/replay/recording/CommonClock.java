package dev.kickabout.replay.recording;

import dev.kickabout.game.percept.Percept;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Puts one player's times on the clock of the whole run. On a server each player counts from when
 * it joined; the start of the referee's clock is the first moment that all can name.
 */
final class CommonClock {
  private final AtomicReference<Double> kickOff;
  private boolean set;
  private double lag;
  private double latest = Double.NEGATIVE_INFINITY;

  /** All seats share {@code kickOff}, which the first to hear the clock run fills in. */
  CommonClock(AtomicReference<Double> kickOff) {
    this.kickOff = kickOff;
  }

  double timeOf(Percept percept) {
    if (!set && percept.game().clock() > 0) {
      double own = percept.time() - percept.game().clock();
      kickOff.compareAndSet(null, own);
      lag = Objects.requireNonNull(kickOff.get()) - own;
      set = true;
    }
    latest = Math.max(latest, percept.time() + lag);
    return latest;
  }
}
