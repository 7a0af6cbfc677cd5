package dev.kickabout.agent.internal.mind;

import dev.kickabout.agent.internal.loading.Level;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.percept.Sighting;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Lets the perceptors that a level does not need sleep, and wakes them when the level might change.
 */
final class PerceptorSchedule {
  private static final int WAKE_EVERY_CYCLES = 4;

  /** How long a perceptor stays awake at the start, and after it has found something. */
  private static final double ALERT_SECONDS = 8;

  private final Map<String, Double> alertedAt = new HashMap<>();
  private double startedAt = Double.NaN;
  private int cycle;

  /** At the richest level, a find can raise nothing and so wakes nothing. */
  Set<String> asleep(Level level, boolean richest, Percept percept) {
    if (cycle++ == 0) {
      startedAt = percept.time();
    }
    if (richest) {
      return cycle % WAKE_EVERY_CYCLES == 0 ? Set.of() : level.sleeps();
    }
    percept.look().ifPresent(look -> noteFinds(look, level.sleeps()));
    Set<String> asleep = new TreeSet<>(level.sleeps());
    asleep.removeIf(
        kind ->
            cycle % WAKE_EVERY_CYCLES == 0
                || percept.time() - alertedAt.getOrDefault(kind, startedAt) < ALERT_SECONDS);
    return asleep;
  }

  private void noteFinds(Look look, Set<String> sleepers) {
    if (!look.lines().isEmpty()) {
      alertedAt.put(Kinds.FIELD, look.time());
    }
    look.sightings().stream()
        .map(Sighting::kind)
        .filter(sleepers::contains)
        .forEach(kind -> alertedAt.put(kind, look.time()));
  }
}
