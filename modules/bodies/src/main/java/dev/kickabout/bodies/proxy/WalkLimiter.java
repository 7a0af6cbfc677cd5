package dev.kickabout.bodies.proxy;

import dev.kickabout.bodies.humanoid.Gait;
import dev.kickabout.bodies.humanoid.HumanoidCommand.Walk;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import org.hipparchus.util.FastMath;

/**
 * Turns a wanted velocity and turn into a walk that does not topple, as a fast turn with steps to
 * the side would. Both are in the robot's frame: metres a second, and the radians left to turn.
 */
record WalkLimiter(Gait gait) {
  private static final double TURNING_SECONDS = 0.4;

  /** The proxy turns by so many radians a second at any speed. */
  private static final double FREE_TURN = 0.45;

  /** A turn is made at full speed up to the first, and on the spot from the second. */
  private static final double GENTLE = 0.25;

  private static final double SHARP = 1.1;

  private static final double ASLANT_LOSS = 0.3;

  /** Backing at more than this share of the top speed topples it. */
  private static final double BACKING = 0.75;

  /** The proxy curbs a turn by the speed asked for, but it is the speed still run that topples. */
  private static final double RUNNING = 0.55;

  /**
   * For a long way: the turn comes first, and the steps are those that will be right after it.
   *
   * @param speed how fast it walks now
   */
  Walk march(Vector wanted, double turn, double speed) {
    double pace = Scalars.clamp((SHARP - Math.abs(turn)) / (SHARP - GENTLE), 0, 1);
    Vector velocity = within(wanted.rotated(-turn), pace);
    double most =
        FREE_TURN + Scalars.clamp(1.3 - 1.3 * speed / RUNNING, 0, 1) * (gait.turn() - FREE_TURN);
    return new Walk(velocity.x(), velocity.y(), Scalars.clamp(turn / TURNING_SECONDS, -most, most));
  }

  /** For the last steps: they come first, and the turn gets what they leave. */
  Walk shuffle(Vector wanted, double turn) {
    Vector velocity = within(wanted, 1);
    double spare = Math.max(0, 1 - 2 * load(velocity).length());
    double most = FREE_TURN + spare * gait.turn() / 2;
    return new Walk(velocity.x(), velocity.y(), Scalars.clamp(turn / TURNING_SECONDS, -most, most));
  }

  private Vector within(Vector wanted, double pace) {
    Vector load = load(wanted);
    double most = pace * (1 - ASLANT_LOSS * Scalars.square(FastMath.sin(2 * load.direction())));
    return load.length() > most ? wanted.times(most / load.length()) : wanted;
  }

  /** A velocity as shares of the top speeds. */
  private Vector load(Vector velocity) {
    return new Vector(
        velocity.x() / (velocity.x() >= 0 ? gait.forward() : BACKING * gait.backward()),
        velocity.y() / gait.sideways());
  }
}
