package dev.kickabout.bodies.disc;

import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hipparchus.util.FastMath;

/**
 * Stops a shot. Hands and a lunge reach only ahead, and the ball leaps past in strides wider than
 * either, so every short run is tried against every spot on which the ball will lie.
 */
final class SaveSkill {
  private static final int HORIZON = 7;

  /** After so many steps of a run, only the straightest are tried. */
  private static final int FREE_STEPS = 3;

  /** No run is tried to a spot that the fastest misses by more, in metres. */
  private static final double FARTHEST = 2.2;

  /** The error of the ball's place, in metres: now, and what each cycle adds. */
  private static final double DOUBT = 0.04;

  private static final double DOUBT_GROWTH = 0.035;

  /** Beside a catch: the worth of a ball that is knocked away, and of one that is only touched. */
  private static final double KNOCKED = 0.75;

  private static final double PARRIED = 0.3;

  /** The worth of a near miss, which the ball's noise may yet turn into a save. */
  private static final double HOPE = 0.02;

  /** What each cycle of waiting costs, as a share. */
  private static final double EARLIER = 0.01;

  private final BallContest contest;
  private final CatchModel hands;
  private final KickModel feet;

  SaveSkill(BallContest contest) {
    this.contest = contest;
    hands = contest.disc().hands();
    feet = contest.kickModel();
  }

  private record Plan(BodyCommand first, double worth) {}

  /** The next command, unless the ball is still far off or beyond all reach. */
  Optional<BodyCommand> command(double clearing) {
    List<Plan> plans = new ArrayList<>(atOnce(clearing));
    BallState ball = contest.ball().next();
    for (int cycles = 1; cycles <= HORIZON && isInPlay(ball); cycles++, ball = ball.next()) {
      FieldPoint spot = ball.position();
      if (contest.reachModel().shortfall(contest.self(), spot, cycles) < FARTHEST) {
        double doubt = DOUBT + DOUBT_GROWTH * cycles;
        for (BodyCommand first : steps(contest.self(), spot, cycles, 0)) {
          double worth =
              worth(contest.dashModel().after(contest.self(), first), spot, cycles - 1, 1, doubt);
          plans.add(new Plan(first, worth * (1 - EARLIER * cycles)));
        }
      }
    }
    return plans.isEmpty() ? Optional.empty() : Optional.of(ArgMax.of(plans, Plan::worth).first());
  }

  private boolean isInPlay(BallState ball) {
    return contest.pitch().contains(ball.position(), 0);
  }

  private List<Plan> atOnce(double clearing) {
    RobotPoint lie = contest.ballFromBody();
    List<Plan> plans = new ArrayList<>();
    if (lie.range() < FARTHEST) {
      CatchSkill.best(contest)
          .filter(any -> CatchSkill.inOwnArea(contest))
          .ifPresent(grab -> plans.add(new Plan(grab, caught(lie, DOUBT))));
      if (lie.range() < feet.reach()) {
        plans.add(new Plan(KeeperClearance.best(contest), kicked(lie, DOUBT)));
      }
      TackleSkill.toward(contest, clearing, true)
          .ifPresent(lunge -> plans.add(new Plan(lunge, tackled(lie))));
    }
    return plans;
  }

  private double worth(DiscState self, FieldPoint spot, int left, int taken, double doubt) {
    if (left == 0) {
      RobotPoint lie = self.pose().toRobot(spot);
      return Math.max(Math.max(caught(lie, doubt), kicked(lie, doubt)), tackled(lie))
          + HOPE / (1 + lie.range());
    }
    double best = 0;
    for (BodyCommand step : steps(self, spot, left, taken)) {
      best =
          Math.max(
              best, worth(contest.dashModel().after(self, step), spot, left - 1, taken + 1, doubt));
    }
    return best;
  }

  private List<BodyCommand> steps(DiscState self, FieldPoint spot, int left, int taken) {
    DashModel legs = contest.dashModel();
    Vector need = contest.reachModel().need(self, spot, left);
    double bearing = Angles.wrap(need.direction() - self.heading());
    BodyCommand dash =
        legs.dash(self, need.times(1 / contest.reachModel().coast(left)), BodyCommand.FULL_POWER);
    if (taken >= FREE_STEPS && left > 1) {
      return List.of(dash);
    }
    return List.of(dash, legs.turn(self, bearing), legs.stride(bearing, BodyCommand.FULL_POWER));
  }

  private double caught(RobotPoint lie, double doubt) {
    double out = hands.lengthFor(lie);
    return within(out - hands.mostLength(), doubt)
        * (PARRIED + (1 - PARRIED) * hands.chanceAt(out - doubt));
  }

  private double kicked(RobotPoint lie, double doubt) {
    return KNOCKED * within(lie.range() - feet.reach(), doubt);
  }

  private double tackled(RobotPoint lie) {
    return KNOCKED * feet.tackleChance(lie, false);
  }

  private static double within(double excess, double doubt) {
    return 1 / (1 + FastMath.exp(2 * excess / doubt));
  }
}
