package dev.kickabout.bodies.sphere;

import dev.kickabout.bodies.internal.Obstacle;
import dev.kickabout.game.body.BallModel;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import java.util.List;
import java.util.Optional;
import org.hipparchus.util.FastMath;

/**
 * Gets a sphere behind the ball. The ring from which it can kick is 7 cm wide, and at full speed it
 * moves 32 cm between two commands. So it does not stop at the ball: it looks for the steady drive
 * that passes the stance at the very moment when a command acts, and kicks on the run.
 */
final class RunUp {
  private static final double HORIZON_SECONDS = 3;

  /** Moments to aim for, and to check the way at, are at least this far apart. */
  private static final double FINEST_SECONDS = 0.08;

  /** A plan that is much slower than the fastest is no better than going round the ball first. */
  private static final double MOST_DELAY_SECONDS = 0.9;

  private static final double CLEARANCE = 0.015;
  private static final double LEAST_PUSH = 0.5;
  private static final double LEAST_TOLERANCE = 0.05;

  /** Others may keep it from its stance. After this long at the ball it grows less fussy. */
  private static final double PATIENT_SECONDS = 4;

  private static final double WIDENING_PER_SECOND = 0.2;
  private static final double AT_BALL = 1.2;

  private final Sphere body;
  private double arrived;
  private double lastAtBall = Double.NEGATIVE_INFINITY;
  private double impatience;

  RunUp(Sphere body) {
    this.body = body;
  }

  /** Notes how far off the ball is in a cycle in which a kick is wanted. */
  void keepTime(double time, double distance) {
    if (distance > AT_BALL || time - lastAtBall > 1) {
      arrived = time;
    }
    lastAtBall = time;
    impatience = WIDENING_PER_SECOND * Math.max(0, time - arrived - PATIENT_SECONDS);
  }

  /** What must be added to a ball's velocity; if that is too much, the direction comes first. */
  private Vector push(Action.Kick kick, Vector ballVelocity) {
    double flatness = FastMath.cos(elevation(kick));
    double most = body.build().kickSpeed() * flatness;
    Vector aim = Vector.polar(1, kick.direction());
    double across = Scalars.clamp(-aim.cross(ballVelocity), -0.9 * most, 0.9 * most);
    double wanted =
        Math.max(
            kick.speed() * flatness - aim.dot(ballVelocity),
            Math.max(LEAST_PUSH, Math.abs(across) / 2));
    double along = Math.min(wanted, Math.sqrt(most * most - across * across));
    return aim.times(along).plus(aim.left().times(across));
  }

  private double elevation(Action.Kick kick) {
    return Scalars.clamp(kick.elevation(), 0, body.build().kickElevation());
  }

  private double tolerance(Action.Kick kick, Vector push) {
    return kick.tolerance() * Math.min(1, kick.speed() / push.length()) + impatience;
  }

  /** The direction in which to kick a ball that moves so, for a sphere that comes from a spot. */
  double direction(Action.Kick kick, FieldPoint from, MotionState ball) {
    Vector push = push(kick, ball.velocity());
    double slack = 0.8 * tolerance(kick, push);
    double off = Angles.wrap(from.directionTo(ball.position()) - push.direction());
    return push.direction() + Scalars.clamp(off, -slack, slack);
  }

  /**
   * The kick, in the belief's frame, if it should be made with the sphere and the ball like this.
   */
  Optional<SphereCommand.Kick> release(Action.Kick kick, MotionState self, MotionState ball) {
    Vector toBall = self.position().to(ball.position());
    if (toBall.length() > body.build().reach() - CLEARANCE / 2) {
      return Optional.empty();
    }
    Vector push = push(kick, ball.velocity());
    if (Angles.apart(toBall.direction(), push.direction())
        > Math.max(tolerance(kick, push), LEAST_TOLERANCE)) {
      return Optional.empty();
    }
    lastAtBall = Double.NEGATIVE_INFINITY;
    double power = push.length() / (body.build().kickSpeed() * FastMath.cos(elevation(kick)));
    return Optional.of(
        new SphereCommand.Kick(
            Math.min(1, power), elevation(kick), toBall.withLength(push.length())));
  }

  /** The drive that gets to the stance soonest with nothing in the way, if one does. */
  Optional<Vector> plan(
      Action.Kick kick, MotionState self, MotionState ball, List<Obstacle> obstacles) {
    double cycle = body.build().cycle();
    double last = HORIZON_SECONDS;
    double time = 0;
    while (time < last) {
      time += cycle * Math.max(1, Math.floor(Math.min(time / 4, FINEST_SECONDS) / cycle));
      MotionState there = roll(ball, time);
      if (self.position().distanceTo(there.position())
          > body.build().topSpeed() * time + body.build().reach()) {
        continue;
      }
      double direction = direction(kick, self.position(), there);
      FieldPoint stance = body.stance(there.position(), direction).position();
      Vector drive = body.drive().toPass(self, stance, time);
      if (drive.length() <= 1 + spare(time)) {
        last = Math.min(last, time + MOST_DELAY_SECONDS);
        Vector closing = body.drive().after(self, drive, time).velocity().minus(there.velocity());
        if (getsAway(push(kick, there.velocity()), closing)
            && isClear(self, drive, ball, time, obstacles)) {
          return Optional.of(drive.limitedTo(1));
        }
      }
    }
    return Optional.empty();
  }

  /**
   * A kick's force needs time. A sphere that comes too fast runs into the ball before it has left.
   */
  private boolean getsAway(Vector push, Vector closing) {
    double speed = Math.max(0, closing.dot(push.withLength(1)));
    double gap = body.stanceDistance() - body.touching();
    return speed < push.length() && speed * speed < 2 * gap * push.length() / Sphere.KICK_SECONDS;
  }

  /**
   * In the last cycle, falling a little short still ends within reach; earlier, keep some in hand.
   */
  private double spare(double time) {
    return time < 1.5 * body.build().cycle() ? 0.2 : -0.02;
  }

  private boolean isClear(
      MotionState self, Vector drive, MotionState ball, double end, List<Obstacle> obstacles) {
    double least =
        Math.min(body.touching() + CLEARANCE, self.position().distanceTo(ball.position()) - 1e-3);
    for (double time = end - FINEST_SECONDS / 2; time > 0; time -= FINEST_SECONDS) {
      FieldPoint at = body.drive().after(self, drive, time).position();
      double distance = at.distanceTo(roll(ball, time).position());
      if (distance < least || (distance > AT_BALL / 2 && isCovered(at, obstacles))) {
        return false;
      }
    }
    return true;
  }

  private static boolean isCovered(FieldPoint spot, List<Obstacle> obstacles) {
    for (Obstacle obstacle : obstacles) {
      if (obstacle.position().distanceTo(spot) < 0.7 * obstacle.clearance()) {
        return true;
      }
    }
    return false;
  }

  MotionState roll(MotionState ball, double time) {
    BallModel model = body.ball();
    double kept = model.speedAfter(1, time);
    return new MotionState(
        ball.position().plus(ball.velocity().times(model.range(1 - kept))),
        ball.velocity().times(kept));
  }
}
