package dev.kickabout.bodies.internal.disc;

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
final class Tackling {
  /** Below this chance a lunge is not worth ten cycles on the ground. */
  private static final double LEAST_CHANCE = 0.4;

  private static final int STEP_DEGREES = 10;
  private static final double WORTH_OF_SPEED = 0.1;
  private static final double DECISIVE = 10;

  /** The referee books a charge that goes through a player, and a plain tackle does no better. */
  private static final double THROUGH = 0.8;

  private static final double SHOOTING_RANGE = 25;

  private Tackling() {}

  /**
   * The tackle that best wins the ball and sends it in a direction, if it is likely enough to
   * succeed.
   */
  static Optional<Command> toward(Duel duel, double direction, boolean booked) {
    RobotPoint lie = duel.ballFromBody();
    boolean charge = !booked && worthCharging(duel);
    if (duel.feet().tackleChance(lie, charge) < LEAST_CHANCE) {
      return Optional.empty();
    }
    List<Command.Tackle> tackles =
        IntStream.range(-180 / STEP_DEGREES, 180 / STEP_DEGREES)
            .mapToObj(step -> new Command.Tackle(Math.toRadians(step * STEP_DEGREES), charge))
            .toList();
    Scramble scramble = new Scramble(duel, charge);
    Function<Command.Tackle, Vector> push =
        tackle -> duel.feet().push(tackle, lie).rotated(duel.self().heading());
    return Optional.of(
        Best.of(tackles, tackle -> worth(duel, scramble, push.apply(tackle), direction)));
  }

  /** Winning the ball counts for more than its direction, unless that is into their goal. */
  private static double worth(Duel duel, Scramble scramble, Vector push, double direction) {
    Roll knocked = duel.ball().withVelocity(duel.ball().velocity().plus(push));
    if (Keeping.endsInGoal(Team.OURS, knocked, duel.pitch())) {
      return -DECISIVE;
    }
    Vector along = Vector.polar(1, direction);
    double forward = knocked.velocity().dot(along);
    if (Keeping.endsInGoal(Team.THEIRS, knocked, duel.pitch())) {
      // Whether to shoot is not the body's choice.
      Roll wanted = duel.ball().withVelocity(along.times(duel.feet().mostSpeed()));
      boolean shot = Keeping.endsInGoal(Team.THEIRS, wanted, duel.pitch());
      return shot ? DECISIVE - Math.abs(knocked.velocity().cross(along)) : -DECISIVE / 2;
    }
    return scramble.worth(knocked) + WORTH_OF_SPEED * forward;
  }

  /**
   * A charge succeeds more often and leaves the tackler on its feet, but half of them give a free
   * kick, which is too dear near our goal.
   */
  private static boolean worthCharging(Duel duel) {
    FieldPoint ball = duel.ball().position();
    Segment lunge = new Segment(duel.self().position(), ball);
    return ball.distanceTo(duel.pitch().goalOf(Team.OURS).middle()) > SHOOTING_RANGE
        && duel.rivals()
            .onBall(ball)
            .filter(
                holder ->
                    lunge.distanceTo(holder.position()) > THROUGH
                        || holder.position().distanceTo(lunge.from()) > lunge.length() + 0.2
                        || Angles.apart(holder.heading(), lunge.along().direction()) > 1.8)
            .isPresent();
  }
}
