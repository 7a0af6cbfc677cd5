package dev.kickabout.game.percept;

import dev.kickabout.game.Team;

/**
 * As much as is known of which thing a sighting shows.
 *
 * @param name of a mark of the pitch, or empty
 * @param number a player's shirt number, or 0
 */
public record Identity(String name, Team team, int number, boolean keeper) {
  public static final Identity NONE = mark("");

  public static Identity mark(String name) {
    return new Identity(name, Team.NEITHER, 0, false);
  }

  public static Identity player(Team team, int number) {
    return new Identity("", team, number, false);
  }
}
