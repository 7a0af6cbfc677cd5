package dev.kickabout.bodies.disc;

import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A thing as the server reports it: rounded, and with its angles taken from the face.
 *
 * @param heading of a player's body
 */
public record SeenObject(
    double distance, double direction, Optional<Change> change, OptionalDouble heading) {
  /** By how much the distance and the direction change in a cycle. */
  public record Change(double distance, double direction) {}
}
