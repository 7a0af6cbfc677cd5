package dev.kickabout.bodies.disc;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hipparchus.util.FastMath;

/** Sends off a ball that is within reach, setting it up with a touch where one kick is too weak. */
final class KickSkill {
  /** With this share of its worth a kick needs no other touch. */
  private static final double ENOUGH = 0.93;

  /** A kick that asks for this share of the top speed is taken for a shot. */
  private static final double SHOT_SHARE = 0.97;

  /** A keeper gets to a slow shot: its worth is this power of its speed. */
  private static final double SHOT_EXPONENT = 3;

  /** What a cycle's delay costs, as a share of the kick's worth. */
  private static final double DELAY = 0.06;

  /** What losing the ball costs, in the same measure. */
  private static final double LOSS = 0.45;

  private static final double CLEARANCE = 0.06;

  /** A second touch is planned on this share of its strength, since the first has noise. */
  private static final double CAUTION = 0.97;

  private static final double TEE_DISTANCE = 0.58;
  private static final List<Double> TEE_BEARINGS = List.of(0.0, -0.9, 0.9);

  private final BallContest contest;
  private final Vector along;
  private final double speed;

  /** Aims at a speed in metres a cycle. */
  KickSkill(BallContest contest, double direction, double speed) {
    this.contest = contest;
    this.along = Vector.polar(1, direction);
    this.speed = Math.min(speed, contest.kickModel().mostSpeed());
  }

  /**
   * The speed, up to the wanted one, that a kick gives now; 0 if it cannot send the ball that way.
   */
  private double speedNow() {
    return possible(contest.self(), contest.ball(), 1);
  }

  private double possible(DiscState self, BallState ball, double caution) {
    RobotPoint lie = self.pose().toRobot(ball.position());
    double most =
        Math.min(speed, caution * contest.kickModel().fastest(lie, ball.velocity(), along));
    double gap = ball.position().plus(along.times(most)).distanceTo(self.next());
    return gap < contest.kickModel().contact() + CLEARANCE ? 0 : Math.max(0, most);
  }

  /** The share of the wanted kick's worth that a slower one has. */
  private double share(double given) {
    boolean shot = speed > SHOT_SHARE * contest.kickModel().mostSpeed();
    return shot ? FastMath.pow(given / speed, SHOT_EXPONENT) : given / speed;
  }

  /** The best that one touch can do. */
  BodyCommand atOnce() {
    double now = speedNow();
    return contest.give(along.times(now > 0 ? now : speed));
  }

  /**
   * The touch that sets the kick up, if that is worth the delay and the risk.
   *
   * @param twice whether there is time for a second such touch, after the ball is drawn back
   */
  Optional<BodyCommand> setUp(boolean twice) {
    if (share(speedNow()) >= ENOUGH) {
      return Optional.empty();
    }
    HoldSkill holding = new HoldSkill(contest);
    List<FieldPoint> spots = holding.spots();
    if (spots.isEmpty()) {
      return Optional.empty();
    }
    DiscState then = contest.dashModel().after(contest.self(), BodyCommand.REST);
    List<Tee> tees = twice ? tees(contest.dashModel().after(then, BodyCommand.REST)) : List.of();
    FieldPoint best = ArgMax.of(spots, spot -> worth(then, spot, tees));
    return worth(then, best, tees) - DELAY > share(speedNow()) || speedNow() == 0
        ? Optional.of(holding.touchTo(best))
        : Optional.empty();
  }

  /** A spot for the last touch, two cycles from now, and what it costs to go by way of it. */
  private record Tee(DiscState self, FieldPoint spot, double cost) {}

  private List<Tee> tees(DiscState self) {
    List<Tee> tees = new ArrayList<>();
    for (double aside : TEE_BEARINGS) {
      FieldPoint spot = self.position().plus(along.rotated(aside).times(TEE_DISTANCE));
      tees.add(new Tee(self, spot, DELAY + LOSS * contest.rivals().threat(spot, 2)));
    }
    return tees;
  }

  private double worth(DiscState then, FieldPoint spot, List<Tee> tees) {
    BallState staged = rolledTo(contest.ball(), spot);
    double share = share(possible(then, staged, CAUTION));
    double strength = contest.kickModel().strength(then.pose().toRobot(spot));
    for (Tee tee : tees) {
      if (share < 1 - tee.cost() && staged.next().position().distanceTo(tee.spot()) < strength) {
        double later = share(possible(tee.self(), rolledTo(staged, tee.spot()), CAUTION));
        share = Math.max(share, later - tee.cost());
      }
    }
    double edge = then.position().distanceTo(spot) / contest.kickModel().reach();
    return share - LOSS * contest.rivals().threat(spot, 1) - 0.02 * edge;
  }

  private static BallState rolledTo(BallState ball, FieldPoint spot) {
    return ball.withVelocity(ball.position().to(spot)).next();
  }
}
