package dev.kickabout.bodies.humanoid;

import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;

/** The fastest walk in each direction, in metres and radians a second. */
public record Gait(double forward, double sideways, double backward, double turn) {
  /** The nearest velocity in the same direction that the legs can do, in the robot's frame. */
  public Vector limit(Vector velocity) {
    double along = velocity.x() / (velocity.x() >= 0 ? forward : backward);
    double across = velocity.y() / sideways;
    double load = Math.sqrt(along * along + across * across);
    return load > 1 ? velocity.times(1 / load) : velocity;
  }

  public double limitTurn(double speed) {
    return Scalars.clamp(speed, -turn, turn);
  }
}
