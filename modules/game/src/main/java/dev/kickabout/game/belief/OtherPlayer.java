package dev.kickabout.game.belief;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Mover;

/**
 * A teammate, an opponent, or a player whose team is not known.
 *
 * @param number 0 where it is not known
 * @param age seconds since it was last seen or heard of
 */
public record OtherPlayer(
    Team team, int number, boolean keeper, Mover mover, Covariance error, double age) {
  public FieldPoint position() {
    return mover.position();
  }
}
