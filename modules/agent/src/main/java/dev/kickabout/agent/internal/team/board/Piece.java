package dev.kickabout.agent.internal.team.board;

import dev.kickabout.game.body.Mover;
import dev.kickabout.game.geometry.FieldPoint;

/**
 * A player on the board.
 *
 * @param number 0 where it is not known
 * @param drift where it would come to rest
 * @param doubt the error of its position on each axis, in metres
 */
public record Piece(
    int number, boolean keeper, Mover mover, FieldPoint drift, double age, double doubt) {
  public FieldPoint at() {
    return mover.position();
  }
}
