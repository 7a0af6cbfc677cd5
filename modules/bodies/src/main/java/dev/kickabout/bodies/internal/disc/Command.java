package dev.kickabout.bodies.internal.disc;

import dev.kickabout.game.geometry.FieldPoint;

/** The one thing that the legs or hands do in a cycle. Directions are from the body. */
public sealed interface Command {
  /** The most power that a dash, a leg or a kick takes. */
  double FULL_POWER = 100;

  Command REST = new Rest();

  /** Does nothing. */
  record Rest() implements Command {}

  /** Pushes with both legs, without turning. */
  record Dash(double power, double direction) implements Command {}

  /** Pushes with each leg apart, which turns the body as it runs. */
  record Stride(Dash left, Dash right) implements Command {}

  /** Turns by {@code moment} when at rest, and by less the faster it moves. */
  record Turn(double moment) implements Command {}

  /** Adds to the velocity of a ball within reach. */
  record Kick(double power, double direction) implements Command {}

  /**
   * Lunges at the ball.
   *
   * @param charge goes for the opponent too, which the referee may call
   */
  record Tackle(double direction, boolean charge) implements Command {}

  /** Reaches for the ball with the hands. */
  record Catch(double direction) implements Command {}

  /** Jumps to a spot, where the rules allow it. */
  record Jump(FieldPoint to) implements Command {}
}
