package dev.kickabout.game.body;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;

/** How a ball that nobody touches runs along the ground, in metres and seconds. */
public interface BallModel {
  double radius();

  /** How far a ball that starts at a speed has come after a time, which may be infinite. */
  double travel(double speed, double seconds);

  double speedAfter(double speed, double seconds);

  /** When it has come a distance; infinite if it stops short. */
  double secondsTo(double speed, double distance);

  /** The speed to start at, so as to pass a distance at {@code arrivalSpeed}. */
  double speedFor(double distance, double arrivalSpeed);

  /** The random change in each component of its velocity over one second, at a speed. */
  double wobble(double speed);

  /** How far it runs before it stops. */
  default double range(double speed) {
    return travel(speed, Double.POSITIVE_INFINITY);
  }

  default FieldPoint positionAfter(FieldPoint from, Vector velocity, double seconds) {
    return from.plus(velocity.withLength(travel(velocity.length(), seconds)));
  }

  default Vector velocityAfter(Vector velocity, double seconds) {
    return velocity.withLength(speedAfter(velocity.length(), seconds));
  }
}
