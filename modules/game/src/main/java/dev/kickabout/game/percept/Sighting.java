package dev.kickabout.game.percept;

import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * One thing seen. It may be false.
 *
 * @param kind one of {@link dev.kickabout.game.Kinds}, or any concept that a playbook names
 * @param at the ground under it
 * @param height of its underside above the ground, in metres
 * @param heading where a player's body faces, from our own body
 */
public record Sighting(
    String kind,
    Identity identity,
    RobotPoint at,
    double height,
    SightingError error,
    Optional<Motion> motion,
    OptionalDouble heading) {

  /** A nameless thing on the ground. */
  public static Sighting of(String kind, RobotPoint at, SightingError error) {
    return of(kind, Identity.NONE, at, error);
  }

  public static Sighting of(String kind, Identity identity, RobotPoint at, SightingError error) {
    return new Sighting(kind, identity, at, 0, error, Optional.empty(), OptionalDouble.empty());
  }

  /** The error in the robot's frame. */
  public Covariance covariance() {
    return error.covariance(at);
  }

  /** A seen velocity over the ground, along the axes of the robot's frame, with its error. */
  public record Motion(Vector velocity, Covariance error) {}
}
