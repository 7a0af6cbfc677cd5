package dev.kickabout.bodies.disc;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs with a ball that is within reach. A touch costs a dash, so it is as long as opponents allow,
 * and none is made while the ball keeps pace.
 */
final class DribbleSkill {
  private static final int MOST_DASHES = 6;
  private static final double FAR = 30;
  private static final double LINE_MARGIN = 0.3;

  /** The ball must stay in play for this many cycles more, in case the next touch comes late. */
  private static final double OVERRUN = 2.5;

  /** How far from the body the ball passes at the least, and how much more for each cycle ahead. */
  private static final double CLEARANCE = 0.07;

  private static final double CLEARANCE_GROWTH = 0.015;
  private static final double SAFE = 0.15;

  /** A run that is this much more threatened than a shielded ball is given up. */
  private static final double RASH = 0.45;

  private static final double WORTH_OF_A_DASH = 0.05;

  /**
   * Where the ball is to lie when the run has caught up with it: along the way, and to the left.
   */
  private static final List<Vector> POCKETS =
      List.of(
          new Vector(0.7, 0),
          new Vector(0.5, 0.45),
          new Vector(0.5, -0.45),
          new Vector(0.15, 0.7),
          new Vector(0.15, -0.7));

  private final BallContest contest;
  private final double direction;
  private final HoldSkill holding;

  /** A touch, with the dashes until the next and the worst threat on the way. */
  private record Nudge(Vector velocity, int dashes, Vector pocket, double threat) {
    double worth() {
      return WORTH_OF_A_DASH * dashes + 0.04 * pocket.x() - threat;
    }
  }

  DribbleSkill(BallContest contest, double direction) {
    this.contest = contest;
    this.direction = direction;
    holding = new HoldSkill(contest);
  }

  BodyCommand command() {
    BodyCommand onward = onward(contest.self());
    if (keepsPace(run(contest.dashModel().after(contest.self(), onward)))) {
      return onward;
    }
    List<Nudge> touches = touches(run(contest.dashModel().after(contest.self(), BodyCommand.REST)));
    if (!touches.isEmpty()) {
      Nudge best = ArgMax.of(touches, Nudge::worth);
      if (best.threat() <= RASH || best.threat() <= holding.leastThreat() + RASH) {
        return contest.give(best.velocity());
      }
    }
    return holding.shield(contest.self().position().plus(Vector.polar(-FAR, direction)), direction);
  }

  private BodyCommand onward(DiscState self) {
    FieldPoint far = self.position().plus(Vector.polar(FAR, direction));
    return DashPlanner.toward(contest.reachModel(), self, far, (int) FAR, BodyCommand.FULL_POWER);
  }

  /** The player in the next cycle and in those after it, running on. */
  private List<DiscState> run(DiscState next) {
    List<DiscState> run = new ArrayList<>(List.of(next));
    for (int dash = 0; dash < MOST_DASHES; dash++) {
      DiscState last = run.get(dash);
      run.add(contest.dashModel().after(last, onward(last)));
    }
    return run;
  }

  /** Whether the untouched ball is safely in hand again at some point of the run. */
  private boolean keepsPace(List<DiscState> run) {
    BallState ball = contest.ball();
    Vector along = Vector.polar(1, direction);
    for (int index = 0; index < run.size(); index++) {
      ball = ball.next();
      Vector lie = run.get(index).position().to(ball.position());
      if (spoilt(run.get(index), ball, index)
          || contest.rivals().threat(ball.position(), index + 1) > SAFE) {
        return false;
      }
      if (holding.inHand(lie.length()) && lie.dot(along) > -0.15) {
        return true;
      }
    }
    return false;
  }

  private boolean spoilt(DiscState self, BallState ball, int index) {
    double clearance = contest.kickModel().contact() + CLEARANCE + CLEARANCE_GROWTH * index;
    return self.position().distanceTo(ball.position()) < clearance
        || !contest
            .pitch()
            .contains(ball.position().plus(ball.velocity().times(OVERRUN)), LINE_MARGIN);
  }

  private List<Nudge> touches(List<DiscState> run) {
    List<Nudge> touches = new ArrayList<>();
    double way = 1;
    for (int dashes = 1; dashes <= MOST_DASHES; dashes++) {
      way = 1 + contest.ball().decay() * way;
      for (Vector pocket : POCKETS) {
        FieldPoint end = run.get(dashes).position().plus(pocket.rotated(direction));
        Vector velocity = contest.ball().position().to(end).times(1 / way);
        if (contest.canGive(velocity)) {
          double threat = threat(run.subList(0, dashes + 1), contest.ball().withVelocity(velocity));
          if (Double.isFinite(threat)) {
            touches.add(new Nudge(velocity, dashes, pocket, threat));
          }
        }
      }
    }
    return touches;
  }

  /** The worst threat along a run; infinite if the ball would hit the player or go out. */
  private double threat(List<DiscState> run, BallState touched) {
    double worst = 0;
    BallState ball = touched;
    for (int index = 0; index < run.size(); index++) {
      ball = ball.next();
      if (spoilt(run.get(index), ball, index)) {
        return Double.POSITIVE_INFINITY;
      }
      worst = Math.max(worst, contest.rivals().threat(ball.position(), index + 1));
    }
    return worst;
  }
}
