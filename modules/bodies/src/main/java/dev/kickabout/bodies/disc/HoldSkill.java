package dev.kickabout.bodies.disc;

import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import java.util.ArrayList;
import java.util.List;

/** Keeps a ball that is within reach there for another cycle, and away from opponents. */
final class HoldSkill {
  private static final int DIRECTIONS = 20;
  private static final double CLEARANCE = 0.17;
  private static final double EDGE = 0.13;
  private static final double LINE_MARGIN = 0.15;
  private static final double ENOUGH_ROOM = 4;

  private final BallContest contest;

  HoldSkill(BallContest contest) {
    this.contest = contest;
  }

  /** The spots that one touch can bring the ball to, and where noise leaves it within reach. */
  List<FieldPoint> spots() {
    KickModel kickModel = contest.kickModel();
    RobotPoint lie = contest.ballFromBody();
    double strength = kickModel.strength(lie);
    double ballSpeed = contest.ball().velocity().length();
    double inner = kickModel.contact() + CLEARANCE;
    double outer = kickModel.reach() - EDGE - 0.1 * contest.self().velocity().length();
    List<FieldPoint> spots = new ArrayList<>();
    for (int index = 0; index < DIRECTIONS; index++) {
      Vector out = Vector.polar(1, contest.self().heading() + 2 * Math.PI * index / DIRECTIONS);
      for (double radius : new double[] {inner, (inner + outer) / 2, outer}) {
        FieldPoint aimed = contest.self().next().plus(out.times(radius));
        double push = contest.ball().next().position().distanceTo(aimed);
        double noise = kickModel.noise(BodyCommand.FULL_POWER * push / strength, lie, ballSpeed);
        FieldPoint spot =
            contest.self().next().plus(out.times(Math.min(radius, outer - noise / 2)));
        if (push <= strength && contest.pitch().contains(spot, LINE_MARGIN)) {
          spots.add(spot);
        }
      }
    }
    return spots;
  }

  BodyCommand touchTo(FieldPoint spot) {
    return contest.give(contest.ball().position().to(spot));
  }

  /** Whether a ball at this distance is neither about to collide nor about to slip out of reach. */
  boolean inHand(double distance) {
    return distance >= contest.kickModel().contact() + CLEARANCE / 2
        && distance <= contest.kickModel().reach() - EDGE;
  }

  /** The threat to the ball in the next cycle, if it is shielded as well as can be. */
  double leastThreat() {
    return spots().stream().mapToDouble(spot -> contest.rivals().threat(spot, 1)).min().orElse(1);
  }

  /** Turns while the ball is safe where it is, and else moves it to the safest spot. */
  BodyCommand shield(FieldPoint from, double facing) {
    DiscState self = contest.self();
    FieldPoint untouched = contest.ball().next().position();
    if (inHand(self.next().distanceTo(untouched))
        && contest.pitch().contains(untouched, LINE_MARGIN)
        && contest.rivals().threat(untouched, 1) == 0
        && untouched.distanceTo(from) >= Math.min(ENOUGH_ROOM, self.next().distanceTo(from))) {
      return contest.dashModel().turn(self, Angles.wrap(facing - self.heading()));
    }
    List<FieldPoint> spots = spots();
    return spots.isEmpty()
        ? contest.give(Vector.ZERO)
        : touchTo(ArgMax.of(spots, spot -> safety(spot, from)));
  }

  private double safety(FieldPoint spot, FieldPoint from) {
    double room = contest.rivals().room(spot, Math.min(ENOUGH_ROOM, spot.distanceTo(from)));
    double pace = contest.ball().position().distanceTo(spot);
    return 0.25 * room
        - contest.rivals().threat(spot, 1)
        - 0.04 * pace
        - 0.05 * contest.self().next().distanceTo(spot);
  }
}
