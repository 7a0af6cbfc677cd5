package dev.kickabout.leagues.soccer3d;

import dev.kickabout.bodies.humanoid.HumanoidCommand.Walk;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.percept.Touch;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.hipparchus.util.FastMath;

/**
 * Says when the kicking policy takes over the last steps to the ball, keeps the ball's place for it
 * to a centimetre or two, and notices when the ball has gone. Places are in the odometry's frame.
 */
final class T1Kick {
  /** Well inside the bounds within which training/t1/kick.py serves a ball. */
  private static final double FURTHEST_METRES = 1.15;

  private static final double WIDEST_BEARING = 0.5;
  private static final double WIDEST_AIM = 0.45;
  private static final double FASTEST_BALL = 0.5;
  private static final double SOFTEST_SPEED = 1;
  private static final double HARDEST_SPEED = 4.5;

  /** The ball is slower than the policy is asked for, by about this factor. */
  private static final double SHORTFALL = 1.1;

  private static final double FOOT_ASIDE_METRES = 0.1;

  /** Nearer than this the foot is on its way, and the aim stays as it is. */
  private static final double COMMITTED_METRES = 0.5;

  private static final double WATCHED_METRES = 2.5;
  private static final double SMOOTHING = 0.5;

  /** A ball that is seen this far from its place has been played. */
  private static final double GONE_METRES = 0.09;

  /**
   * One decision against the kick does not end it, since a change of legs in mid-swing scuffs the
   * ball.
   */
  private static final double WAVERING_SECONDS = 0.1;

  /** The robot's own knee can hide the ball for so long. */
  private static final double FRESH_SECONDS = 0.5;

  private static final double LONGEST_SECONDS = 4;
  private static final double RECOVERY_SECONDS = 0.45;
  private static final double NEVER = Double.NEGATIVE_INFINITY;

  private FieldPoint ball = FieldPoint.ORIGIN;
  private double seenAt = NEVER;
  private double begunAt = NEVER;
  private double playedAt = NEVER;
  private double wantedAt = NEVER;
  private double time;
  private Vector aim = Vector.ZERO;
  private Optional<Touch> touch = Optional.empty();

  void reset() {
    seenAt = NEVER;
    begunAt = NEVER;
    playedAt = NEVER;
  }

  /** Whether it is stepping up to the ball. */
  boolean isUnderWay() {
    return time < begunAt + LONGEST_SECONDS && time < seenAt + FRESH_SECONDS;
  }

  /** Whether the legs are the kicking policy's, which also brings them back into step. */
  boolean hasLegs() {
    return isUnderWay() || time < playedAt + RECOVERY_SECONDS;
  }

  /** Takes in one cycle's sightings. */
  void watch(double now, Pose self, List<Sighting> sightings) {
    time = now;
    sightings.stream()
        .filter(seen -> seen.kind().equals(Kinds.BALL) && seen.at().range() < WATCHED_METRES)
        .map(seen -> self.toField(seen.at()))
        .min(Comparator.comparingDouble(ball::distanceTo))
        .ifPresent(seen -> follow(seen, self));
  }

  private void follow(FieldPoint seen, Pose self) {
    Vector moved = ball.to(seen);
    boolean stays = time < seenAt + FRESH_SECONDS && moved.length() < GONE_METRES;
    if (!stays && isUnderWay()) {
      begunAt = NEVER;
      if (self.position().distanceTo(ball) < COMMITTED_METRES + GONE_METRES && moved.dot(aim) > 0) {
        playedAt = time;
        Vector push = aim.rotated(-self.heading()).times(1 / SHORTFALL);
        touch = Optional.of(new Touch(push, 0.3 * aim.length(), time - 2 * BodyAdapter.STEP));
      }
    }
    ball = stays ? ball.blend(seen, SMOOTHING) : seen;
    seenAt = time;
  }

  /**
   * Takes the wish of a decision. It begins only where the robot stands well enough.
   *
   * @param wanted the ball's velocity once it rolls, in the robot's frame
   * @param ballSpeed as it is believed to be now
   */
  void want(Optional<Vector> wanted, Pose self, double ballSpeed) {
    if (wanted.isEmpty()) {
      begunAt = time > wantedAt + WAVERING_SECONDS ? NEVER : begunAt;
      return;
    }
    wantedAt = time;
    RobotPoint at = self.toRobot(ball);
    double direction = wanted.get().direction();
    boolean underWay = isUnderWay();
    if (underWay && at.range() < COMMITTED_METRES) {
      return;
    }
    double leeway = underWay ? 1.7 : 1;
    if (time < seenAt + FRESH_SECONDS
        && time > playedAt + RECOVERY_SECONDS
        && (underWay || ballSpeed < FASTEST_BALL)
        && at.range() < Math.sqrt(leeway) * FURTHEST_METRES
        && Math.abs(direction) < leeway * WIDEST_BEARING
        && Math.abs(at.bearing()) < leeway * WIDEST_BEARING
        && Angles.apart(direction, at.bearing()) < leeway * WIDEST_AIM) {
      begunAt = underWay ? begunAt : time;
      double speed = Scalars.clamp(SHORTFALL * wanted.get().length(), SOFTEST_SPEED, HARDEST_SPEED);
      aim = Vector.polar(speed, self.heading() + direction);
    } else {
      begunAt = NEVER;
    }
  }

  Optional<Stride.Target> target(Pose self) {
    return isUnderWay()
        ? Optional.of(
            new Stride.Target(
                self.toRobot(ball), Angles.wrap(aim.direction() - self.heading()), aim.length()))
        : Optional.empty();
  }

  /** The walk that leads the nearer foot through the ball, which the policy takes as advice. */
  static Walk approach(Stride.Target target) {
    double direction = target.direction();
    Vector ball = target.ball().vector().rotated(-direction);
    double aside = ball.y() - Math.copySign(FOOT_ASIDE_METRES, ball.y());
    double ready = FastMath.exp(-Scalars.square(aside / 0.12) - Scalars.square(direction / 0.35));
    double onward = Scalars.clamp(2 * (ball.x() - 0.55), -0.3, 0.8);
    Vector velocity =
        new Vector(onward + ready * (0.8 - onward), Scalars.clamp(2.5 * aside, -0.5, 0.5))
            .rotated(direction);
    return new Walk(velocity.x(), velocity.y(), Scalars.clamp(3 * direction, -1.5, 1.5));
  }

  /** The kick that has been made since the last call, if any. */
  Optional<Touch> takeTouch() {
    Optional<Touch> made = touch;
    touch = Optional.empty();
    return made;
  }
}
