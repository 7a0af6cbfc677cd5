package dev.kickabout.bodies.humanoid;

import dev.kickabout.bodies.humanoid.HumanoidCommand.Kick;
import dev.kickabout.bodies.internal.Obstacle;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.body.Build;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.intent.Action;
import java.util.Optional;

/** Chooses from which side to come at the ball, and says when the kick may go. */
final class LineUp {
  /** Others may keep the robot from its stance. After this long at the ball it grows less fussy. */
  private static final double PATIENT_SECONDS = 8;

  private static final double WIDENING_PER_SECOND = 0.1;
  private static final double SEARCH_STEP = Math.toRadians(10);
  private static final double LOYALTY = Math.toRadians(25);
  private static final double FRESH_SECONDS = 0.45;
  private static final double BREAK_SECONDS = 1;

  /** The share of the foot's reach and angle that is trusted on a noisy belief. */
  private static final double TRUSTED = 0.88;

  private final Humanoid body;
  private int side = 1;
  private double arrived;
  private double lastAtBall = Double.NEGATIVE_INFINITY;

  LineUp(Humanoid body) {
    this.body = body;
  }

  /**
   * The direction from the stance to the ball.
   *
   * @param slack how far the kick will be off the wanted direction, at most
   */
  record Approach(double direction, double slack) {}

  Approach approach(Belief belief, FieldPoint ball, Action.Kick kick) {
    FieldPoint self = belief.self().position();
    // Half of the tolerance is left for the error of the kick itself.
    double slack = kick.tolerance() / 2 + impatience(belief.time(), self.distanceTo(ball));
    double comfort = Humanoid.COMFORT * body.foot().angle() + slack;
    double present = Angles.wrap(self.directionTo(ball) - kick.direction());
    double wanted = Scalars.clamp(present, -comfort, comfort);
    double offset =
        isFree(belief, ball, kick.direction() + wanted)
            ? wanted
            : nearestFree(belief, ball, kick.direction());
    return new Approach(kick.direction() + offset, slack + Math.max(0, Math.abs(offset) - comfort));
  }

  /** It searches first on the side that it last chose, so that noise cannot send it to and fro. */
  private double nearestFree(Belief belief, FieldPoint ball, double direction) {
    for (double step = 0; step < Math.PI + LOYALTY; step += SEARCH_STEP) {
      if (isFree(belief, ball, direction + side * step)) {
        return Angles.wrap(side * step);
      }
      if (step > LOYALTY && isFree(belief, ball, direction - side * (step - LOYALTY))) {
        side = -side;
        return side * (step - LOYALTY);
      }
    }
    return 0;
  }

  private double impatience(double time, double distance) {
    if (distance > 2.5 * body.foot().reach()) {
      return 0;
    }
    if (time - lastAtBall > BREAK_SECONDS) {
      arrived = time;
    }
    lastAtBall = time;
    return WIDENING_PER_SECOND * Math.max(0, time - arrived - PATIENT_SECONDS);
  }

  private boolean isFree(Belief belief, FieldPoint ball, double direction) {
    FieldPoint stance = body.stance(ball, direction).position();
    return belief.things().stream()
        .noneMatch(thing -> Obstacle.of(thing, body.build().radius()).covers(stance));
  }

  /** The kick to make in this cycle, if the robot stands well enough. */
  Optional<Kick> release(Pose self, Ball ball, Action.Kick kick, Approach approach) {
    Foot foot = body.foot();
    Build build = body.build();
    RobotPoint at =
        self.toRobot(body.ball().positionAfter(ball.position(), ball.velocity(), build.latency()));
    double widest = TRUSTED * foot.angle();
    double direction = Angles.wrap(kick.direction() - self.heading());
    if (ball.age() > FRESH_SECONDS
        || at.range() > Math.max(TRUSTED * foot.reach(), 1.05 * body.orbit().stance())
        || Math.abs(at.bearing()) > TRUSTED * widest
        || Math.abs(direction) > widest + approach.slack()) {
      return Optional.empty();
    }
    lastAtBall = Double.NEGATIVE_INFINITY;
    return Optional.of(
        new Kick(
            Scalars.clamp(direction, -foot.angle(), foot.angle()),
            Math.min(foot.distance(), body.ball().range(kick.speed()))));
  }
}
