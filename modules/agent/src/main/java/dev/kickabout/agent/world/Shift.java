package dev.kickabout.agent.world;

import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;

/** The rigid motion that takes one pose to another, and with it all that was placed from there. */
record Shift(Pose from, Pose to) {
  double turn() {
    return Angles.wrap(to.heading() - from.heading());
  }

  FieldPoint of(FieldPoint point) {
    return to.position().plus(from.position().to(point).rotated(turn()));
  }

  Pose of(Pose pose) {
    return new Pose(of(pose.position()), Angles.wrap(pose.heading() + turn()));
  }

  /** Some of the displacement and some of the turn. */
  Shift part(double shareOfWay, double shareOfTurn) {
    return new Shift(
        from,
        new Pose(
            from.position().blend(to.position(), shareOfWay),
            from.heading() + shareOfTurn * turn()));
  }
}
