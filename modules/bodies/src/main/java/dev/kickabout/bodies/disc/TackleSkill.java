package dev.kickabout.bodies.disc;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.geometry.Vector;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Lunges at the ball. */
final class TackleSkill {
  /** Below this chance a lunge is not worth ten cycles on the ground. */
  private static final double LEAST_CHANCE = 0.4;

  private static final int STEP_DEGREES = 10;
  private static final double WORTH_OF_SPEED = 0.1;
  private static final double DECISIVE = 10;

  /** The referee books a charge that goes through a player, and a plain tackle does no better. */
  private static final double THROUGH = 0.8;

  private static final double SHOOTING_RANGE = 25;

  private TackleSkill() {}

  /**
   * The tackle that best wins the ball and sends it in a direction, if it is likely enough to
   * succeed.
   */
  static Optional<BodyCommand> toward(BallContest contest, double direction, boolean booked) {
    RobotPoint lie = contest.ballFromBody();
    boolean charge = !booked && worthCharging(contest);
    if (contest.kickModel().tackleChance(lie, charge) < LEAST_CHANCE) {
      return Optional.empty();
    }
    List<BodyCommand.Tackle> tackles =
        IntStream.range(-180 / STEP_DEGREES, 180 / STEP_DEGREES)
            .mapToObj(step -> new BodyCommand.Tackle(Math.toRadians(step * STEP_DEGREES), charge))
            .toList();
    LooseBall looseBall = new LooseBall(contest, charge);
    Function<BodyCommand.Tackle, Vector> push =
        tackle -> contest.kickModel().push(tackle, lie).rotated(contest.self().heading());
    return Optional.of(
        ArgMax.of(tackles, tackle -> worth(contest, looseBall, push.apply(tackle), direction)));
  }

  /** Winning the ball counts for more than its direction, unless that is into their goal. */
  private static double worth(
      BallContest contest, LooseBall looseBall, Vector push, double direction) {
    BallState knocked = contest.ball().withVelocity(contest.ball().velocity().plus(push));
    if (CatchSkill.endsInGoal(Team.OURS, knocked, contest.pitch())) {
      return -DECISIVE;
    }
    Vector along = Vector.polar(1, direction);
    double forward = knocked.velocity().dot(along);
    if (CatchSkill.endsInGoal(Team.THEIRS, knocked, contest.pitch())) {
      // Whether to shoot is not the body's choice.
      BallState wanted = contest.ball().withVelocity(along.times(contest.kickModel().mostSpeed()));
      boolean shot = CatchSkill.endsInGoal(Team.THEIRS, wanted, contest.pitch());
      return shot ? DECISIVE - Math.abs(knocked.velocity().cross(along)) : -DECISIVE / 2;
    }
    return looseBall.worth(knocked) + WORTH_OF_SPEED * forward;
  }

  /**
   * A charge succeeds more often and leaves the tackler on its feet, but half of them give a free
   * kick, which is too dear near our goal.
   */
  private static boolean worthCharging(BallContest contest) {
    FieldPoint ball = contest.ball().position();
    Segment lunge = new Segment(contest.self().position(), ball);
    return ball.distanceTo(contest.pitch().goalOf(Team.OURS).middle()) > SHOOTING_RANGE
        && contest
            .rivals()
            .onBall(ball)
            .filter(
                holder ->
                    lunge.distanceTo(holder.position()) > THROUGH
                        || holder.position().distanceTo(lunge.from()) > lunge.length() + 0.2
                        || Angles.apart(holder.heading(), lunge.along().direction()) > 1.8)
            .isPresent();
  }
}
