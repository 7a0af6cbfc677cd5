package dev.kickabout.bodies.sphere;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import org.hipparchus.util.FastMath;

/**
 * How a sphere answers its drive: its velocity closes in on {@code topSpeed} times the drive, which
 * is a vector of length at most 1.
 *
 * @param seconds the time constant
 */
record Drive(double topSpeed, double seconds) {
  MotionState after(MotionState from, Vector drive, double time) {
    double kept = FastMath.exp(-time / seconds);
    Vector steady = drive.times(topSpeed);
    Vector surplus = from.velocity().minus(steady);
    return new MotionState(
        from.position().plus(steady.times(time).plus(surplus.times(seconds * (1 - kept)))),
        steady.plus(surplus.times(kept)));
  }

  /** The steady drive, of whatever length, that passes a spot after exactly this time. */
  Vector toPass(MotionState from, FieldPoint spot, double time) {
    double lag = seconds * (1 - FastMath.exp(-time / seconds));
    return from.position()
        .to(spot)
        .minus(from.velocity().times(lag))
        .times(1 / (topSpeed * (time - lag)));
  }

  /** Where it would come to rest. The drive moves this point at once, with no lag. */
  FieldPoint restingPlace(MotionState from) {
    return from.position().plus(from.velocity().times(seconds));
  }

  /** An approximation that is exact for very short and very long ways. */
  double secondsToReach(FieldPoint from, Vector velocity, FieldPoint to, double within) {
    double fromRest = secondsToCover(from.distanceTo(to) - within);
    double coast = seconds * fromRest / Math.sqrt(fromRest * fromRest + seconds * seconds);
    return secondsToCover(from.plus(velocity.times(coast)).distanceTo(to) - within);
  }

  private double secondsToCover(double distance) {
    double atSpeed = Math.max(0, distance) / topSpeed;
    return Math.sqrt(atSpeed * (atSpeed + 2 * seconds));
  }
}
