package dev.kickabout.agent.option;

import dev.kickabout.game.geometry.FieldPoint;

/** The rules of play as they stand in one cycle, given all that the player knows of their past. */
public interface Rules {
  /** Where there are none. */
  Rules NONE = new Rules() {};

  /** Whether any rule binds this player, or there are points to play for. */
  default boolean apply() {
    return false;
  }

  /** Whether the rules give points of their own. */
  default boolean givePoints() {
    return false;
  }

  default Ruling on(Option option) {
    return Ruling.FREE;
  }

  /** Whether they permit a second pass, to a shirt on a spot, from where an option ends. */
  default boolean permitOnward(Option first, int shirt, FieldPoint to) {
    return true;
  }

  /**
   * Whether one of ours may be the next to touch the ball, on a spot and so many seconds from now.
   *
   * @param shirt 0 for a teammate whose number is not known
   */
  default boolean mayTouch(int shirt, FieldPoint at, double seconds) {
    return true;
  }

  /**
   * How many touches a lawful score would still be off, if one of ours were the next to touch the
   * ball.
   */
  default int stepsAfterTouch(int shirt, FieldPoint at) {
    return 0;
  }

  /** Whether this player may set a kick up with a touch, and then kick. */
  default boolean mayTouchTwice(FieldPoint at, double seconds) {
    return true;
  }

  /** Whether this player may take a teammate's pass that goes from one spot to another. */
  default boolean mayReceive(FieldPoint from, FieldPoint to) {
    return true;
  }

  /** Whether one of ours may be on a spot. */
  default boolean mayStand(int shirt, FieldPoint at) {
    return true;
  }
}
