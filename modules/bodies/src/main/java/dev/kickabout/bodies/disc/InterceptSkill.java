package dev.kickabout.bodies.disc;

import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import java.util.ArrayList;
import java.util.List;

/** Gets to the ball as soon as possible. */
final class InterceptSkill {
  private static final int HORIZON = 60;
  private static final int STANCES = 8;

  /** How far inside its reach a player must expect the ball, at the least. */
  private static final double THIN_MARGIN = 0.04;

  private static final double MARGIN = 0.15;
  private static final double WIDEST_MARGIN = 0.45;

  /**
   * The margin grows by this share of the ball's way, for its noise and our error in its course.
   */
  private static final double MARGIN_PER_METRE = 0.03;

  /** The cycles that a player who is not raced will wait for a safer margin. */
  private static final int PATIENCE = 2;

  /** The best distance to take the ball at: close enough to kick hard, too far to collide. */
  private static final double POCKET = 0.62;

  private static final double SPARE = 0.8;

  private final BallContest contest;
  private final double reach;
  private final double facing;

  /**
   * Where and when the ball is met.
   *
   * @param slack how far inside the reach it can be brought
   */
  private record Meeting(FieldPoint spot, int cycles, double slack) {}

  /** Meets the ball within a reach, facing a direction if that costs no time. */
  InterceptSkill(BallContest contest, double reach, double facing) {
    this.contest = contest;
    this.reach = reach;
    this.facing = facing;
  }

  BodyCommand command() {
    Meeting meeting = meeting();
    if (meeting.cycles() == 1) {
      return lastStep();
    }
    DiscState self = contest.self();
    double need = contest.reachModel().need(self, meeting.spot(), meeting.cycles()).length();
    double wanted = need - POCKET / 4;
    if (wanted <= 0) {
      return contest.dashModel().turn(self, self.bearingOf(contest.ball().position()));
    }
    double range = Math.max(need - reach + meeting.slack(), THIN_MARGIN);
    // Way to spare is kept in hand, unless it is so much that the run would overshoot.
    double power = BodyCommand.FULL_POWER * Math.min(1, wanted / (SPARE * range));
    return DashPlanner.toward(contest.reachModel(), self, meeting.spot(), meeting.cycles(), power);
  }

  /** How far from the player the ball can be brought by the next cycle. */
  double nextGap() {
    return contest.reachModel().shortfall(contest.self(), contest.ball().next().position(), 1);
  }

  /** Whether the ball will leave the pitch before it can be reached. */
  boolean isHopeless() {
    return meeting().slack() < 0;
  }

  private Meeting meeting() {
    Meeting best = null;
    int last = HORIZON;
    BallState ball = contest.ball();
    Meeting here = meetingAt(ball.position(), 1);
    for (int cycles = 1; cycles <= last; cycles++) {
      ball = ball.next();
      here = meetingAt(ball.position(), cycles);
      if (here.slack() >= THIN_MARGIN) {
        if (best != null && contest.rivals().threat(here.spot(), cycles) > 0) {
          return best;
        }
        double way = contest.ball().position().distanceTo(here.spot());
        if (here.slack() >= Math.min(WIDEST_MARGIN, MARGIN + MARGIN_PER_METRE * way)) {
          return here;
        }
        last = Math.min(last, cycles + PATIENCE);
        best = best == null || here.slack() > best.slack() ? here : best;
      }
      if (leavesPlay(ball)) {
        break;
      }
    }
    return best == null ? lastChance(here) : best;
  }

  private boolean leavesPlay(BallState ball) {
    return !contest.pitch().contains(ball.position(), -1)
        && contest.pitch().contains(contest.ball().position(), -1);
  }

  /** With no sure meeting, goes for the spot that it misses by least, and hopes for noise. */
  private Meeting lastChance(Meeting end) {
    Meeting best = end;
    BallState ball = contest.ball();
    for (int cycles = 1; cycles < end.cycles(); cycles++) {
      ball = ball.next();
      Meeting here = meetingAt(ball.position(), cycles);
      best = here.slack() > best.slack() ? here : best;
    }
    return best;
  }

  private Meeting meetingAt(FieldPoint spot, int cycles) {
    double shortfall = contest.reachModel().shortfall(contest.self(), spot, cycles);
    return new Meeting(spot, cycles, reach - shortfall);
  }

  /** Of all that brings the ball within reach by the next cycle, what leaves it best placed. */
  private BodyCommand lastStep() {
    DiscState self = contest.self();
    DashModel dashModel = contest.dashModel();
    FieldPoint ball = contest.ball().next().position();
    double toBall = Angles.wrap(self.next().directionTo(ball) - self.heading());
    double toFacing = Angles.wrap(facing - self.heading());
    List<BodyCommand> steps = new ArrayList<>();
    steps.add(dashModel.turn(self, toFacing));
    steps.add(dashModel.turn(self, toBall));
    steps.add(dashModel.stride(toBall, BodyCommand.FULL_POWER));
    steps.add(dashModel.stride(toFacing, BodyCommand.FULL_POWER));
    steps.add(new BodyCommand.Dash(BodyCommand.FULL_POWER, 0));
    steps.add(new BodyCommand.Dash(BodyCommand.FULL_POWER, toBall));
    steps.add(new BodyCommand.Dash(BodyCommand.FULL_POWER, toBall / 2));
    for (int index = 0; index < STANCES; index++) {
      FieldPoint stance = ball.plus(Vector.polar(POCKET, facing + 2 * Math.PI * index / STANCES));
      steps.add(dashModel.dash(self, self.next().to(stance), BodyCommand.FULL_POWER));
    }
    return ArgMax.of(steps, step -> worth(dashModel.after(self, step), ball));
  }

  private double worth(DiscState then, FieldPoint ball) {
    RobotPoint lie = then.pose().toRobot(ball);
    double distance = lie.range();
    double tooFar = Math.max(0, distance - (reach - 2 * MARGIN));
    double tooNear = Math.max(0, contest.kickModel().contact() + MARGIN - distance);
    return -6 * tooFar
        - 4 * tooNear
        - 0.3 * Math.abs(distance - POCKET)
        - 0.08 * Math.abs(lie.bearing())
        - 0.08 * Angles.apart(then.heading(), facing)
        + 0.2 * then.velocity().dot(Vector.polar(1, facing));
  }
}
