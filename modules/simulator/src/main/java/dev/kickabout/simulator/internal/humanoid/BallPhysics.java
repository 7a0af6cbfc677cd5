package dev.kickabout.simulator.internal.humanoid;

import dev.kickabout.bodies.ball.RollingBall;
import dev.kickabout.bodies.humanoid.Humanoid;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.pitch.Ground;
import dev.kickabout.game.truth.Truth.TrueThing;
import dev.kickabout.simulator.internal.arena.Actor;
import dev.kickabout.simulator.internal.arena.Arena;
import dev.kickabout.simulator.internal.arena.Contacts;
import dev.kickabout.simulator.internal.arena.GameBall;

/** A ball that rolls, slows, and comes off feet and things. */
final class BallPhysics {
  private static final double OFF_THINGS = 0.5;
  private static final double OFF_FEET = 0.3;

  private final Arena arena;
  private final GameBall ball;
  private final RollingBall model;
  private final double feet;

  BallPhysics(Arena arena, Humanoid body, Ground ground) {
    this.arena = arena;
    this.ball = arena.ball();
    this.model =
        new RollingBall(body.ball().radius(), body.ball().deceleration() * ground.resistance());
    this.feet = body.foot().radius() + model.radius();
  }

  void step(double seconds) {
    // In parts shorter than its radius, the ball cannot jump over anything.
    int parts = 1 + (int) (ball.velocity().length() * seconds / (0.8 * model.radius()));
    for (int part = 0; part < parts; part++) {
      ball.setPosition(model.positionAfter(ball.position(), ball.velocity(), seconds / parts));
      ball.setVelocity(model.velocityAfter(ball.velocity(), seconds / parts));
      collide();
    }
  }

  private void collide() {
    boolean touched = false;
    for (Actor actor : arena.actors()) {
      if (bounce(actor.position(), actor.velocity(), feet, OFF_FEET)) {
        arena.touch(actor);
        touched = true;
      }
    }
    for (TrueThing thing : arena.things()) {
      touched |= bounce(thing.position(), Vector.ZERO, thing.radius() + model.radius(), OFF_THINGS);
    }
    if (touched) {
      // A ball that is wedged holds the robot back.
      arena.actors().forEach(actor -> Contacts.keepOff(actor, ball.position(), feet));
    }
  }

  private boolean bounce(FieldPoint centre, Vector velocity, double distance, double restitution) {
    if (centre.distanceTo(ball.position()) >= distance - 1e-9) {
      return false;
    }
    Vector normal = centre.to(ball.position()).withLength(1);
    double closing = Math.max(0, velocity.minus(ball.velocity()).dot(normal));
    ball.setPosition(centre.plus(normal.times(distance)));
    ball.setVelocity(ball.velocity().plus(normal.times((1 + restitution) * closing)));
    return true;
  }
}
