package dev.kickabout.bodies.internal.disc;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;

/** The ball at the start of a cycle; its velocity is in metres a cycle. */
record Roll(FieldPoint position, Vector velocity, double decay) {
  Roll next() {
    return new Roll(position.plus(velocity), velocity.times(decay), decay);
  }

  Roll withVelocity(Vector changed) {
    return new Roll(position, changed, decay);
  }
}
