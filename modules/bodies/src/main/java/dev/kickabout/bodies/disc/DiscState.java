package dev.kickabout.bodies.disc;

import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Vector;

/** A disc at the start of a cycle; its velocity is in metres a cycle. */
record DiscState(FieldPoint position, Vector velocity, double heading) {
  /** Where it will be in the next cycle unless it dashes. */
  FieldPoint next() {
    return position.plus(velocity);
  }

  Pose pose() {
    return new Pose(position, heading);
  }

  /** The direction of a spot, from the body. */
  double bearingOf(FieldPoint spot) {
    return Angles.wrap(position.directionTo(spot) - heading);
  }
}
