package dev.kickabout.agent.internal.analysis;

import dev.kickabout.game.body.Body;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Mover;
import dev.kickabout.game.geometry.Vector;
import java.util.OptionalDouble;

/**
 * A body's running in closed form, for searches that ask many thousands of times.
 *
 * @param lagSeconds the seconds that starting from rest costs over a long run
 * @param coastSeconds the seconds for which a player's present velocity carries it on
 */
public record RunModel(double topSpeed, double lagSeconds, double coastSeconds) {
  private static final double TRIAL_SECONDS = 10;
  private static final double TRIAL_SPEED = 0.3;

  /** Fits the two constants to the body's own forward model. */
  public static RunModel of(Body body) {
    double top = body.build().topSpeed();
    FieldPoint far = new FieldPoint(TRIAL_SECONDS * top, 0);
    OptionalDouble ahead = OptionalDouble.of(0);
    double anyhow =
        body.secondsToReach(
            new Mover(FieldPoint.ORIGIN, Vector.ZERO, OptionalDouble.empty()), far, 0);
    double standing = body.secondsToReach(new Mover(FieldPoint.ORIGIN, Vector.ZERO, ahead), far, 0);
    double moving =
        body.secondsToReach(
            new Mover(FieldPoint.ORIGIN, new Vector(TRIAL_SPEED * top, 0), ahead), far, 0);
    return new RunModel(
        top, Math.max(0, anyhow - TRIAL_SECONDS), Math.max(0, standing - moving) / TRIAL_SPEED);
  }

  /** How far a player gets from rest. */
  public double range(double seconds) {
    return seconds <= 0
        ? 0
        : topSpeed * (Math.sqrt(seconds * seconds + lagSeconds * lagSeconds) - lagSeconds);
  }

  /** How long it needs for a distance, from rest. */
  public double seconds(double metres) {
    double atSpeed = Math.max(0, metres) / topSpeed;
    return Math.sqrt(atSpeed * (atSpeed + 2 * lagSeconds));
  }
}
