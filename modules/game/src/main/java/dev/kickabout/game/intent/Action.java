package dev.kickabout.game.intent;

import dev.kickabout.game.geometry.FieldPoint;

/** What the body is to work on. A skill may need many cycles, and is asked again in each. */
public sealed interface Action {
  /** Stop moving. */
  record Stand() implements Action {}

  /**
   * Go to a spot without running into the ball or anything else, and face a direction there.
   *
   * @param effort from 0 to 1; less saves stamina
   */
  record Move(FieldPoint to, double facing, double effort) implements Action {}

  /** Be put on a spot before a kick-off; a body that cannot be placed goes there. */
  record Place(FieldPoint at) implements Action {}

  /** Get to the ball as soon as possible, without playing it. */
  record Intercept() implements Action {}

  /**
   * Get to the ball, line up, and send it off.
   *
   * @param speed at which the ball is to leave, in metres a second
   * @param elevation above the ground
   * @param tolerance how far the aim may be off, so that a rough kick comes sooner
   */
  record Kick(double direction, double speed, double elevation, double tolerance)
      implements Action {}

  /** Keep the ball, with the body between it and an opponent at {@code from}. */
  record Shield(FieldPoint from) implements Action {}

  /** Get to the ball and take it in the hands; a body without hands intercepts. */
  record Catch() implements Action {}

  /** Lunge at the ball, to knock it in a direction; a body that cannot, intercepts. */
  record Tackle(double direction) implements Action {}
}
