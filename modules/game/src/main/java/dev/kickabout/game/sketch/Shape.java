package dev.kickabout.game.sketch;

import dev.kickabout.game.geometry.FieldPoint;

/** A labelled drawing on the ground, in the player's R. */
public sealed interface Shape {
  String label();

  /** A spot, or with a radius in metres, a ring round it. */
  record Circle(String label, FieldPoint centre, double radius) implements Shape {}

  /** A plain stretch, such as a deduced goal's mouth. */
  record Line(String label, FieldPoint from, FieldPoint to) implements Shape {}

  /** A way that the ball or a player is to go. */
  record Arrow(String label, FieldPoint from, FieldPoint to) implements Shape {}
}
