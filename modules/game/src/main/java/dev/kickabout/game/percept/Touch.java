package dev.kickabout.game.percept;

import dev.kickabout.game.geometry.Vector;

/**
 * What our own kick should have done to the ball, by the body's model.
 *
 * @param push the change in the ball's velocity, in the robot's frame of the last percept
 * @param sigma its error on each axis, in metres a second
 * @param time when it acted, on the percept's clock
 * @param chance that the player did play the ball; 0 where it only ran into it
 */
public record Touch(Vector push, double sigma, double time, double chance) {
  /** A foot that is swung on a noisy belief now and then misses. */
  public static final double USUAL_CHANCE = 0.9;

  /** A kick that has the usual chance to hit. */
  public Touch(Vector push, double sigma, double time) {
    this(push, sigma, time, USUAL_CHANCE);
  }
}
