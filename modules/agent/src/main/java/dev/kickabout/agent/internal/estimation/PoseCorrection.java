package dev.kickabout.agent.internal.estimation;

import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;

/** The rigid motion that takes one pose to another, and with it all that was placed from there. */
public record PoseCorrection(Pose from, Pose to) {
  public double turn() {
    return Angles.wrap(to.heading() - from.heading());
  }

  public FieldPoint of(FieldPoint point) {
    return to.position().plus(from.position().to(point).rotated(turn()));
  }

  public Pose of(Pose pose) {
    return new Pose(of(pose.position()), Angles.wrap(pose.heading() + turn()));
  }

  /** Some of the displacement and some of the turn. */
  PoseCorrection part(double shareOfWay, double shareOfTurn) {
    return new PoseCorrection(
        from,
        new Pose(
            from.position().blend(to.position(), shareOfWay),
            from.heading() + shareOfTurn * turn()));
  }
}
