package dev.kickabout.bodies.disc;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** What the server makes of a disc's commands, noise included. Speeds are metres a cycle. */
public final class DiscMechanics {
  private static final double TACKLE_NOISE = 2;

  private final Disc disc;
  private final RandomGenerator random;

  /**
   * One cycle of a body or a ball.
   *
   * @param velocity what is left of the step for the next cycle
   */
  public record Advance(Vector step, Vector velocity, double turn) {}

  /** How a catch ends. */
  public enum Grab {
    HELD,
    PARRIED,
    MISSED
  }

  public DiscMechanics(Disc disc, RandomGenerator random) {
    this.disc = disc;
    this.random = random;
  }

  /** Moves a body by any command but a jump. */
  public Advance run(BodyCommand command, Vector velocity, double heading, double effort) {
    DashModel dashModel = disc.sprint(effort).legs();
    DiscState exact = dashModel.after(new DiscState(FieldPoint.ORIGIN, velocity, heading), command);
    double spread = disc.figure("player-rand");
    Vector step = wobbled(FieldPoint.ORIGIN.to(exact.position()), spread);
    double slip = 1 + spread * random.nextDouble(-1, 1);
    return new Advance(
        step, step.times(dashModel.decay()), slip * dashModel.rotation(command, velocity.length()));
  }

  /** Moves the ball, after the sum of this cycle's pushes. */
  public Advance roll(Vector velocity, Vector push) {
    Vector pushed = velocity.plus(push.limitedTo(disc.figure("ball-accel-max")));
    Vector step = wobbled(pushed.limitedTo(disc.feet().mostSpeed()), disc.figure("ball-rand"));
    return new Advance(step, step.times(disc.figure("ball-decay")), 0);
  }

  /** What a kick or a tackle adds to the ball's velocity, in the body's frame, unless it misses. */
  public Optional<Vector> strike(BodyCommand command, RobotPoint ball, double ballSpeed) {
    KickModel kickModel = disc.feet();
    if (command instanceof BodyCommand.Kick kick && ball.range() <= kickModel.reach()) {
      return Optional.of(
          kickModel.push(kick, ball).plus(noise(kickModel.noise(kick.power(), ball, ballSpeed))));
    }
    if (command instanceof BodyCommand.Tackle tackle
        && random.nextDouble() < kickModel.tackleChance(ball, tackle.charge())) {
      double most = TACKLE_NOISE * kickModel.noise(BodyCommand.FULL_POWER, ball, ballSpeed);
      return Optional.of(kickModel.push(tackle, ball).plus(noise(most)));
    }
    return Optional.empty();
  }

  public Grab grab(BodyCommand.Catch grab, RobotPoint ball) {
    if (!disc.hands().touches(ball, grab.direction())) {
      return Grab.MISSED;
    }
    return random.nextDouble() < disc.hands().chance(ball, grab.direction())
        ? Grab.HELD
        : Grab.PARRIED;
  }

  /** The stamina that a command takes. */
  public static double cost(BodyCommand command) {
    if (command instanceof BodyCommand.Stride stride) {
      return (cost(stride.left()) + cost(stride.right())) / 2;
    }
    return command instanceof BodyCommand.Dash dash ? dash.power() : 0;
  }

  private Vector wobbled(Vector step, double spread) {
    return step.plus(noise(spread * step.length()));
  }

  private Vector noise(double most) {
    return Vector.polar(most * random.nextDouble(), random.nextDouble(-Math.PI, Math.PI));
  }
}
