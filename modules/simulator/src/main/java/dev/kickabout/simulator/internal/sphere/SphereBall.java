package dev.kickabout.simulator.internal.sphere;

import dev.kickabout.bodies.sphere.Sphere;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.simulator.internal.arena.Actor;
import dev.kickabout.simulator.internal.arena.Arena;
import dev.kickabout.simulator.internal.arena.Contacts;
import dev.kickabout.simulator.internal.arena.GameBall;
import java.util.ArrayList;
import java.util.List;

/** The ball's motion: drag, gravity, spin, the force of a kick, and what it bounces off. */
final class SphereBall {
  static final double RADIUS = 0.111;

  private static final double DRAG = 0.3;
  private static final double GRAVITY = 9.81;

  private static final double RESTING = 1e-3;

  /** A kick's topspin: the rolling speed that it adds, for each unit of speed. */
  private static final double TOPSPIN = 0.1 / (2 * Math.PI) / (0.4 * RADIUS);

  private final Arena arena;
  private final GameBall ball;
  private final double mass;
  private final List<Actor> nearPlayers = new ArrayList<>();
  private final List<RoundedBox> nearSolids = new ArrayList<>();
  private Vector force = Vector.ZERO;
  private double lift;
  private double forceSeconds;
  private int placings = -1;

  SphereBall(Arena arena, double mass) {
    this.arena = arena;
    this.ball = arena.ball();
    this.mass = mass;
  }

  /** Whether the ball's centre is within a distance of a player's. */
  boolean isWithin(double distance, Actor actor) {
    double up = ball.height() + RADIUS - SpherePhysics.RADIUS;
    return ball.present()
        && Scalars.square(actor.position().distanceTo(ball.position())) + up * up
            <= distance * distance;
  }

  /** Starts a kick's force, in newtons, in place of any other. */
  void kick(Vector alongGround, double upward) {
    placings = ball.placings();
    force = alongGround;
    lift = upward;
    forceSeconds = Sphere.KICK_SECONDS;
  }

  /** Picks out what the ball could reach in a time. */
  void lookRound(double seconds, List<RoundedBox> solids) {
    double speed =
        ball.velocity().length() + Math.abs(ball.climb()) + force.length() * forceSeconds / mass;
    double reach = (speed + 4 * SpherePhysics.FASTEST) * seconds + SpherePhysics.RADIUS + RADIUS;
    nearPlayers.clear();
    for (Actor actor : arena.actors()) {
      if (actor.position().distanceTo(ball.position()) < reach) {
        nearPlayers.add(actor);
      }
    }
    nearSolids.clear();
    for (RoundedBox solid : solids) {
      if (solid.distanceTo(ball.position()) < reach) {
        nearSolids.add(solid);
      }
    }
  }

  void step(double seconds) {
    if (placings != ball.placings()) {
      placings = ball.placings();
      forceSeconds = 0;
    }
    accelerate(seconds);
    // In parts shorter than its radius, the ball cannot jump over anything.
    int parts =
        1 + (int) ((ball.velocity().length() + Math.abs(ball.climb())) * seconds / (RADIUS / 2));
    for (int part = 0; part < parts; part++) {
      ball.setPosition(ball.position().plus(ball.velocity().times(seconds / parts)));
      ball.setFlight(ball.height() + ball.climb() * seconds / parts, ball.climb());
      land();
      collide();
    }
  }

  private void accelerate(double seconds) {
    double kept = 1 - DRAG * seconds / mass;
    double pushed = Math.min(forceSeconds, seconds);
    forceSeconds -= pushed;
    Vector gain = force.times(pushed / mass);
    ball.setVelocity(ball.velocity().times(kept).plus(gain));
    ball.setSpin(ball.spin().plus(gain.times(TOPSPIN)));
    ball.setFlight(ball.height(), ball.climb() * kept + lift * pushed / mass - GRAVITY * seconds);
  }

  /** The ground does not let a solid sphere slip, so its speed and its spin merge. */
  private void land() {
    if (ball.height() > 0) {
      return;
    }
    Vector rolling = ball.velocity().times(5.0 / 7).plus(ball.spin().times(2.0 / 7));
    rolling = rolling.length() < RESTING ? Vector.ZERO : rolling;
    ball.setVelocity(rolling);
    ball.setSpin(rolling);
    ball.setFlight(0, -ball.climb() * SpherePhysics.restitution(-ball.climb()));
  }

  private void collide() {
    for (Actor actor : nearPlayers) {
      if (bounce(actor.position(), SpherePhysics.RADIUS, actor.velocity(), SpherePhysics.RADIUS)) {
        arena.touch(actor);
      }
    }
    for (RoundedBox solid : nearSolids) {
      bounce(
          solid.nearestTo(ball.position()),
          solid.nearestHeight(ball.height() + RADIUS),
          Vector.ZERO,
          solid.padding());
    }
    arena.pitch().ifPresent(this::bounceOffWalls);
    if (ball.height() == 0) {
      // A ball that is wedged holds the players back.
      nearPlayers.forEach(
          actor -> Contacts.keepOff(actor, ball.position(), SpherePhysics.TOUCHING - 1e-6));
    }
  }

  private void bounceOffWalls(Pitch pitch) {
    double margin = RADIUS - pitch.layout().border();
    if (!pitch.contains(ball.position(), margin)) {
      FieldPoint inside = pitch.confine(ball.position(), margin);
      reflect(ball.position().to(inside).withLength(1), 0, Vector.ZERO);
      ball.setPosition(inside);
    }
  }

  /** Bounces off a sphere of a radius, if the two overlap. */
  private boolean bounce(FieldPoint centre, double centreHeight, Vector velocity, double radius) {
    Vector out = centre.to(ball.position());
    double up = ball.height() + RADIUS - centreHeight;
    double apart = radius + RADIUS;
    double distance = Math.sqrt(out.dot(out) + up * up);
    if (distance >= apart - 1e-9) {
      return false;
    }
    if (distance == 0 || ball.height() + up * (apart / distance - 1) <= 0) {
      // It cannot give way into the ground, so it gives way along it.
      ball.setPosition(centre.plus(out.withLength(Math.sqrt(apart * apart - up * up))));
      reflect(out.withLength(1), 0, velocity);
    } else {
      ball.setPosition(centre.plus(out.times(apart / distance)));
      ball.setFlight(centreHeight + up * apart / distance - RADIUS, ball.climb());
      reflect(out.times(1 / distance), up / distance, velocity);
    }
    return true;
  }

  private void reflect(Vector normal, double normalUp, Vector surfaceVelocity) {
    double closing = surfaceVelocity.minus(ball.velocity()).dot(normal) - ball.climb() * normalUp;
    if (closing > 0) {
      double change = (1 + SpherePhysics.restitution(closing)) * closing;
      ball.setVelocity(ball.velocity().plus(normal.times(change)));
      ball.setFlight(ball.height(), ball.climb() + normalUp * change);
      ball.setSpin(ball.velocity());
    }
  }
}
