package dev.kickabout.bodies.disc;

import dev.kickabout.game.geometry.FieldPoint;

/** The one thing that the legs or hands do in a cycle. Directions are from the body. */
public sealed interface BodyCommand {
  /** The most power that a dash, a leg or a kick takes. */
  double FULL_POWER = 100;

  BodyCommand REST = new Rest();

  /** Does nothing. */
  record Rest() implements BodyCommand {}

  /** Pushes with both legs, without turning. */
  record Dash(double power, double direction) implements BodyCommand {}

  /** Pushes with each leg apart, which turns the body as it runs. */
  record Stride(Dash left, Dash right) implements BodyCommand {}

  /** Turns by {@code moment} when at rest, and by less the faster it moves. */
  record Turn(double moment) implements BodyCommand {}

  /** Adds to the velocity of a ball within reach. */
  record Kick(double power, double direction) implements BodyCommand {}

  /**
   * Lunges at the ball.
   *
   * @param charge goes for the opponent too, which the referee may call
   */
  record Tackle(double direction, boolean charge) implements BodyCommand {}

  /** Reaches for the ball with the hands. */
  record Catch(double direction) implements BodyCommand {}

  /** Jumps to a spot, where the rules allow it. */
  record Jump(FieldPoint to) implements BodyCommand {}
}
