package dev.kickabout.replay.serverlog;

import dev.kickabout.game.Team;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** For how much of a logged match each player was out of stamina. */
public final class Fatigue {
  /**
   * Just above the 2,400 of the server's 8,000 below which recovery suffers, and at which teams
   * stop dashing.
   */
  public static final int SPENT_STAMINA = 2600;

  private final Map<String, Map<Integer, Integer>> spentSteps = new HashMap<>();
  private int steps;

  void add(Show show) {
    steps++;
    for (Show.Member player : show.players()) {
      if (player.state() != 0 && player.stamina() < SPENT_STAMINA) {
        spentSteps
            .computeIfAbsent(player.side(), side -> new TreeMap<>())
            .merge(player.number(), 1, Integer::sum);
      }
    }
  }

  /** The share of the steps, by shirt, of those who ever were. The left team counts as ours. */
  public Map<Integer, Double> sharesOf(Team team) {
    Map<Integer, Double> shares = new TreeMap<>();
    spentSteps
        .getOrDefault(team == Team.OURS ? "l" : "r", Map.of())
        .forEach((shirt, count) -> shares.put(shirt, (double) count / steps));
    return shares;
  }
}
