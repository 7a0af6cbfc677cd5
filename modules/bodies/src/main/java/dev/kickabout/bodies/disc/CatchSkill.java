package dev.kickabout.bodies.disc;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.pitch.Pitch;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Takes the ball in the hands, where the rules let a keeper. */
final class CatchSkill {
  private static final int STEP_DEGREES = 5;
  private static final double SURE = 0.95;
  private static final double AREA_MARGIN = 0.25;

  /** The error of the ball's believed place that a catch should survive. */
  private static final double DOUBT = 0.08;

  private static final double WIDE_OF_POST = 1;

  private CatchSkill() {}

  /**
   * Whether the ball, left alone, crosses a team's goal line between the posts or just wide of
   * them.
   */
  static boolean endsInGoal(Team defender, BallState ball, Pitch pitch) {
    FieldPoint rest = ball.position().plus(ball.velocity().times(1 / (1 - ball.decay())));
    Segment goal = pitch.goalOf(defender);
    Segment mouth =
        new Segment(
            goal.from().toward(goal.to(), -WIDE_OF_POST),
            goal.to().toward(goal.from(), -WIDE_OF_POST));
    return new Segment(ball.position(), rest).crossing(mouth).isPresent();
  }

  static boolean inOwnArea(BallContest contest) {
    return contest.pitch().inPenaltyArea(Team.OURS, contest.ball().position(), AREA_MARGIN);
  }

  /** The likeliest catch, if any can touch the ball. */
  static Optional<BodyCommand.Catch> best(BallContest contest) {
    CatchModel catchModel = contest.disc().hands();
    RobotPoint lie = contest.ballFromBody();
    if (lie.range() > catchModel.stretch()) {
      return Optional.empty();
    }
    List<Double> directions =
        IntStream.rangeClosed(-90 / STEP_DEGREES, 90 / STEP_DEGREES)
            .mapToObj(step -> Math.toRadians(step * STEP_DEGREES))
            .toList();
    double direction =
        ArgMax.of(
            directions,
            tried -> worth(catchModel, lie, tried) - 0.01 * Angles.apart(tried, lie.bearing()));
    return Optional.of(new BodyCommand.Catch(direction))
        .filter(any -> worth(catchModel, lie, direction) > 0);
  }

  /** The catch to make now, unless there is none or the next cycle offers a surer one. */
  static Optional<BodyCommand> grab(BallContest contest) {
    return best(contest).filter(grab -> isDue(contest, grab)).map(BodyCommand.class::cast);
  }

  private static boolean isDue(BallContest contest, BodyCommand.Catch grab) {
    CatchModel catchModel = contest.disc().hands();
    RobotPoint lie = contest.ballFromBody();
    boolean lastChance =
        new InterceptSkill(contest, catchModel.reach(), 0).nextGap()
                > Math.min(lie.range(), catchModel.reach()) - 0.2
            || !contest.pitch().contains(contest.ball().next().position(), 0)
            || contest.rivals().threat(contest.ball().next().position(), 1) > 0.5;
    return lastChance || worth(catchModel, lie, grab.direction()) >= SURE;
  }

  /** A ball that is touched but not held is parried, which is worth half a catch. */
  private static double worth(CatchModel catchModel, RobotPoint lie, double direction) {
    double sum = 0;
    for (int corner = 0; corner < 4; corner++) {
      Vector error = Vector.polar(DOUBT, direction + corner * Math.PI / 2);
      RobotPoint ball = new RobotPoint(lie.ahead() + error.x(), lie.left() + error.y());
      sum += catchModel.touches(ball, direction) ? (1 + catchModel.chance(ball, direction)) / 2 : 0;
    }
    return sum / 4;
  }
}
