package dev.kickabout.bodies.sphere;

import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.Odometry;
import dev.kickabout.game.percept.Touch;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A sphere feels nothing of its own motion, so this works it out from the commands. The errors of
 * the camera's pans add up unseen, and appear to the player as a slow turn of its body.
 */
public final class SphereReckoning {
  /** The league's noise on the drive is half of this; the rest is for the model. */
  private static final double DRIVE_ERROR = 0.01;

  private static final double LEAST_STEP_SIGMA = 2e-4;
  private static final double PAN_ROUNDING = Math.toRadians(0.5);

  private final PendingCommands pipeline;
  private Vector velocity = Vector.ZERO;
  private double reckonedAt = Double.NaN;
  private double pan;
  private int pans;
  private Optional<Touch> touch = Optional.empty();

  public SphereReckoning(Sphere body) {
    this.pipeline = new PendingCommands(body);
  }

  /** Notes a command that answers the percept of a time. */
  public void sent(double time, SphereCommand command) {
    pipeline.send(time, command);
  }

  /** Notes that the sphere was beamed or moved, which stops it. */
  public void stopped() {
    velocity = Vector.ZERO;
  }

  /**
   * How it has moved since the last call.
   *
   * @param panReading the pan in radians, rounded to a degree, if this percept has it
   */
  public Odometry odometry(double time, OptionalDouble panReading) {
    double from = Double.isNaN(reckonedAt) ? time : reckonedAt;
    MotionState glide = pipeline.carry(new MotionState(FieldPoint.ORIGIN, velocity), from, time);
    velocity = glide.velocity();
    reckonedAt = time;
    pans = 0;
    pipeline.retire(time, this::acted);
    double off = Angles.wrap(panReading.orElse(pan) - pan);
    double correction = off - Scalars.clamp(off, -PAN_ROUNDING, PAN_ROUNDING);
    pan = Angles.wrap(pan + correction);
    RobotPoint step = new RobotPoint(glide.position().x(), glide.position().y());
    return new Odometry(
        step,
        -correction,
        LEAST_STEP_SIGMA + DRIVE_ERROR * step.range(),
        Sphere.PAN_SIGMA * Math.sqrt(pans),
        velocity,
        pan);
  }

  private void acted(PendingCommands.Due due) {
    if (due.command().pan() != 0) {
      pan += due.command().pan();
      pans++;
    }
    due.command().kick().ifPresent(kick -> touch = Optional.of(expected(kick, due.time())));
  }

  /** A lofted ball sets off faster than one that rolls as far, and slows sooner. */
  private static Touch expected(SphereCommand.Kick kick, double time) {
    double error = kick.elevation() > 0 ? 0.2 : 0.06;
    return new Touch(
        kick.push(), 0.05 + error * kick.push().length(), time + Sphere.KICK_SECONDS / 2);
  }

  /** What a kick that has acted should have done to the ball; each is given once. */
  public Optional<Touch> takeTouch() {
    Optional<Touch> taken = touch;
    touch = Optional.empty();
    return taken;
  }
}
