package dev.kickabout.game.belief;

import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Mover;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Vector;
import java.util.OptionalDouble;

/**
 * The player's own state.
 *
 * @param lost it knows that it does not know where on the pitch it is
 */
public record Self(
    Pose pose,
    Vector velocity,
    double headYaw,
    Covariance error,
    double headingSigma,
    boolean lost) {
  public FieldPoint position() {
    return pose.position();
  }

  public Mover mover() {
    return new Mover(pose.position(), velocity, OptionalDouble.of(pose.heading()));
  }
}
