package dev.kickabout.bodies.disc;

import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.Odometry;
import dev.kickabout.game.percept.Touch;
import java.util.Optional;

/** Works out how one disc has moved and what it did to the ball, cycle by cycle. */
public final class DiscReckoning {
  private static final double UNIFORM = 1 / Math.sqrt(3);
  private static final double SPEED_SIGMA = 0.005 * UNIFORM;
  private static final double DRIFT_SIGMA = Math.toRadians(0.5) * UNIFORM;
  private static final double BUMP_SIGMA = 0.15;

  /** The width of the band at the edge of reach, in metres, in which a kick may hit or miss. */
  private static final double REACH_DOUBT = 0.2;

  /** A collision leaves this share of a velocity. */
  private static final double REBOUND = -0.1;

  /** A reading this many standard deviations from the model means that the model does not apply. */
  private static final double GATE = 4;

  private double speed;
  private double drift;

  /** A number with its variance. */
  private record Estimate(double value, double variance) {
    boolean agreesWith(Estimate other) {
      return Scalars.square(value - other.value) < GATE * GATE * (variance + other.variance);
    }

    /** The weighted mean of the two, or this one alone if they disagree. */
    Estimate refinedBy(Estimate other) {
      if (!agreesWith(other)) {
        return this;
      }
      double gain = variance / (variance + other.variance);
      return new Estimate(value + gain * (other.value - value), variance * (1 - gain));
    }
  }

  /**
   * The motion since the last reading. The felt velocity is the cycle's step after decay, noise
   * included, and the change in its bearing tells how much of a turn came about.
   *
   * @param ran the command that the server carried out in between
   */
  public Odometry advance(Disc disc, BodyCommand ran, SenseBody now) {
    DashModel dashModel = disc.sprint(now.stamina().effort()).legs();
    DiscState model =
        dashModel.after(new DiscState(FieldPoint.ORIGIN, Vector.polar(speed, drift), 0), ran);
    double noise = disc.figure("player-rand");
    double rotation = dashModel.rotation(ran, speed);
    Estimate turn = new Estimate(rotation, Scalars.square(rotation * noise * UNIFORM));
    Estimate felt = new Estimate(now.speed(), SPEED_SIGMA * SPEED_SIGMA);
    Vector step = model.velocity().times(1 / dashModel.decay());
    double stepSigma = BUMP_SIGMA;
    if (now.bump() == SenseBody.Bump.NONE) {
      double expected = model.velocity().length();
      double wobble = noise * KickModel.NOISE_SIGMA;
      double carried = Scalars.square(SPEED_SIGMA * dashModel.decay());
      felt = felt.refinedBy(new Estimate(expected, Scalars.square(wobble * expected) + carried));
      double swing = Angles.wrap(model.velocity().direction() - now.drift() - rotation);
      turn =
          turn.refinedBy(
              new Estimate(rotation + swing, wobble * wobble + 2 * DRIFT_SIGMA * DRIFT_SIGMA));
      step = Vector.polar(felt.value() / dashModel.decay(), now.drift() + turn.value());
      stepSigma =
          Math.sqrt(
              felt.variance() / Scalars.square(dashModel.decay())
                  + step.dot(step) * (turn.variance() + DRIFT_SIGMA * DRIFT_SIGMA));
    }
    speed = felt.value();
    drift = now.drift();
    return new Odometry(
        new RobotPoint(step.x(), step.y()),
        turn.value(),
        stepSigma,
        Math.sqrt(turn.variance()),
        Vector.polar(speed / disc.build().cycle(), drift),
        now.neck());
  }

  /**
   * What a kick, a tackle or a collision did to the ball since the last cycle.
   *
   * @param before the belief of the last cycle
   */
  public static Optional<Touch> touch(Disc disc, BodyCommand ran, SenseBody now, Belief before) {
    if (before.ball().isEmpty()) {
      return Optional.empty();
    }
    BallState roll = disc.roll(before.ball().orElseThrow());
    RobotPoint ball = before.self().pose().toRobot(roll.position());
    Vector velocity = roll.velocity().rotated(-before.self().pose().heading());
    KickModel kickModel = disc.feet();
    Vector push;
    double sigma;
    double played = 0;
    if (ran instanceof BodyCommand.Kick) {
      played = Scalars.clamp(0.5 + (kickModel.reach() - ball.range()) / REACH_DOUBT, 0, 1);
    } else if (ran instanceof BodyCommand.Tackle tackle) {
      played = kickModel.tackleChance(ball, tackle.charge());
    }
    if (now.bump() == SenseBody.Bump.BALL) {
      push = velocity.times(REBOUND - 1);
      sigma = BUMP_SIGMA + velocity.length() / 4;
    } else if (ran instanceof BodyCommand.Kick kick) {
      push = kickModel.push(kick, ball);
      double noise = kickModel.noise(kick.power(), ball, velocity.length()) * KickModel.NOISE_SIGMA;
      sigma = Math.hypot(noise, 0.015 * push.length());
    } else if (ran instanceof BodyCommand.Tackle tackle) {
      Vector full = kickModel.push(tackle, ball);
      push = full.times(played);
      sigma = BUMP_SIGMA + full.length() * Math.sqrt(played * (1 - played));
    } else {
      return Optional.empty();
    }
    double cycle = disc.build().cycle();
    Vector change = velocity.plus(push).limitedTo(kickModel.mostSpeed()).minus(velocity);
    return Optional.of(new Touch(change.times(1 / cycle), sigma / cycle, before.time(), played));
  }

  /** The share of stamina that can be spent before it does lasting harm. */
  public static double reserve(Disc disc, SenseBody now) {
    double full = disc.figure("stamina-max");
    double harmful = full * disc.figure("recover-dec-thr");
    return Scalars.clamp((now.stamina().level() - harmful) / (full - harmful), 0, 1);
  }
}
