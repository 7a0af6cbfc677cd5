package dev.kickabout.bodies.disc;

import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import org.hipparchus.util.FastMath;

/** The server's model of dashing and turning, without its noise, at one level of effort. */
final class DashModel {
  private static final double QUARTER = Math.PI / 2;
  private static final int HALVINGS = 9;

  private final double decay;
  private final double inertia;
  private final double sideRate;
  private final double backRate;
  private final double mostSpeed;
  private final double track;
  private final double thrust;

  DashModel(DiscFigures figures, double effort) {
    decay = figures.get("player-decay");
    inertia = figures.get("inertia-moment");
    sideRate = figures.get("side-dash-rate");
    backRate = figures.get("back-dash-rate");
    mostSpeed = figures.get("player-speed-max");
    track = 2 * figures.get("player-size");
    thrust = BodyCommand.FULL_POWER * figures.get("dash-power-rate") * effort;
  }

  double decay() {
    return decay;
  }

  /** The acceleration of a full dash ahead. */
  double thrust() {
    return thrust;
  }

  double topSpeed() {
    return Math.min(mostSpeed, thrust / (1 - decay));
  }

  /** The share of the thrust that a dash has in a direction from the body. */
  double rate(double direction) {
    double quarters = Math.abs(direction) / QUARTER;
    return quarters <= 1
        ? 1 + (sideRate - 1) * quarters
        : sideRate + (backRate - sideRate) * (quarters - 1);
  }

  /** The widest turn that one turn command makes at a speed. */
  double widestTurn(double speed) {
    return Math.PI / (1 + inertia * speed);
  }

  /** The widest turn that one stride makes, at any speed. */
  double widestStride() {
    return thrust * (1 + backRate) / track;
  }

  /** The command that turns by an angle, or as much of it as inertia allows. */
  BodyCommand.Turn turn(DiscState runner, double angle) {
    double moment = angle * (1 + inertia * runner.velocity().length());
    return new BodyCommand.Turn(Scalars.clamp(moment, -Math.PI, Math.PI));
  }

  /** The dash that comes nearest to an acceleration, given in the field's frame. */
  BodyCommand.Dash dash(DiscState runner, Vector acceleration, double mostPower) {
    double direction = Angles.wrap(acceleration.direction() - runner.heading());
    double power = BodyCommand.FULL_POWER * acceleration.length() / (thrust * rate(direction));
    return new BodyCommand.Dash(Math.min(power, mostPower), direction);
  }

  /**
   * The stride that turns by an angle while it runs on. At full power the inner leg gives up its
   * push ahead by pushing sideways, into the bend.
   */
  BodyCommand.Stride stride(double angle, double power) {
    double gap = Math.min(Math.abs(angle), widestStride()) * track / thrust;
    double outerShare =
        Math.min(1, Math.max(power / BodyCommand.FULL_POWER + gap / 2, gap - backRate));
    double innerShare = outerShare - gap;
    BodyCommand.Dash outer = new BodyCommand.Dash(outerShare * BodyCommand.FULL_POWER, 0);
    BodyCommand.Dash inner;
    if (power >= BodyCommand.FULL_POWER) {
      inner =
          new BodyCommand.Dash(BodyCommand.FULL_POWER, Math.copySign(slantFor(innerShare), angle));
    } else if (innerShare >= 0) {
      inner = new BodyCommand.Dash(innerShare * BodyCommand.FULL_POWER, 0);
    } else {
      inner = new BodyCommand.Dash(-innerShare / backRate * BodyCommand.FULL_POWER, Math.PI);
    }
    return angle > 0 ? new BodyCommand.Stride(inner, outer) : new BodyCommand.Stride(outer, inner);
  }

  /** The direction in which a leg at full power pushes ahead with this share of the thrust. */
  private double slantFor(double share) {
    double least = 0;
    double most = Math.PI;
    for (int halving = 0; halving < HALVINGS; halving++) {
      double middle = (least + most) / 2;
      if (rate(middle) * FastMath.cos(middle) > share) {
        least = middle;
      } else {
        most = middle;
      }
    }
    return (least + most) / 2;
  }

  /** The acceleration that a command gives, in the body's frame. */
  Vector push(BodyCommand command) {
    if (command instanceof BodyCommand.Dash dash) {
      double share = Scalars.clamp(dash.power() / BodyCommand.FULL_POWER, 0, 1);
      return Vector.polar(share * thrust * rate(dash.direction()), dash.direction());
    }
    return command instanceof BodyCommand.Stride stride
        ? push(stride.left()).plus(push(stride.right())).times(0.5)
        : Vector.ZERO;
  }

  /** The angle by which a command turns a body that moves at a speed. */
  double rotation(BodyCommand command, double speed) {
    if (command instanceof BodyCommand.Turn turn) {
      return turn.moment() / (1 + inertia * speed);
    }
    return command instanceof BodyCommand.Stride stride
        ? (push(stride.right()).x() - push(stride.left()).x()) / track
        : 0;
  }

  DiscState after(DiscState runner, BodyCommand command) {
    Vector step =
        runner.velocity().plus(push(command).rotated(runner.heading())).limitedTo(mostSpeed);
    return new DiscState(
        command instanceof BodyCommand.Jump jump ? jump.to() : runner.position().plus(step),
        step.times(decay),
        Angles.wrap(runner.heading() + rotation(command, runner.velocity().length())));
  }
}
