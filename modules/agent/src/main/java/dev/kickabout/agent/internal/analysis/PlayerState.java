package dev.kickabout.agent.internal.analysis;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Mover;

/**
 * A player on the board.
 *
 * @param number 0 where it is not known
 * @param drift where it would come to rest
 * @param doubtMetres the error of its position on each axis, in metres
 */
public record PlayerState(
    int number,
    boolean keeper,
    Mover mover,
    FieldPoint drift,
    double ageSeconds,
    double doubtMetres) {
  public FieldPoint at() {
    return mover.position();
  }
}
