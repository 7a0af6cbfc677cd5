package dev.kickabout.bodies.disc;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;

/** The ball at the start of a cycle; its velocity is in metres a cycle. */
record BallState(FieldPoint position, Vector velocity, double decay) {
  BallState next() {
    return new BallState(position.plus(velocity), velocity.times(decay), decay);
  }

  BallState withVelocity(Vector changed) {
    return new BallState(position, changed, decay);
  }
}
