package dev.kickabout.game.percept;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * The state of the body.
 *
 * @param stamina 1 when fresh; at 0, further effort does lasting harm or is impossible
 * @param penalised the referee has taken the player out of play
 * @param carried it was lifted or moved by others since the last percept, so odometry means nothing
 * @param refit figures of the body that have changed in this cycle, for {@code Body.with}
 */
public record Condition(
    double stamina, boolean penalised, boolean carried, Map<String, Double> refit) {
  public Condition {
    refit = refit.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(refit));
  }

  public static final Condition FRESH = new Condition(1, false, false, Map.of());
}
