package dev.kickabout.bodies.sphere;

import dev.kickabout.bodies.internal.Detour;
import dev.kickabout.bodies.internal.Obstacle;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.belief.Thing;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Drives a sphere to a spot and stops it there, round whatever is in the way. */
final class SphereSteering {
  private static final double ARRIVED = 0.03;
  private static final double LOOK_AHEAD = 3;
  private static final double MARGIN = 0.15;
  private static final double FRESH_SECONDS = 2;

  private final Sphere body;
  private final Detour detour = new Detour();

  SphereSteering(Sphere body) {
    this.body = body;
  }

  /** The drive, in the belief's frame. It moves the resting place, which has no inertia. */
  Vector toward(FieldPoint target, MotionState self, Belief belief, Optional<FieldPoint> ball) {
    FieldPoint rest = body.drive().restingPlace(self);
    if (rest.distanceTo(target) < ARRIVED) {
      return Vector.ZERO;
    }
    List<Obstacle> obstacles = obstacles(rest, belief);
    ball.ifPresent(at -> obstacles.add(new Obstacle(at, body.touching() + 2 * MARGIN)));
    Vector way = detour.way(rest, target, obstacles);
    return way.times(1 / (body.build().topSpeed() * Math.max(body.build().cycle(), 0.1)))
        .limitedTo(1);
  }

  /** The players and things near a spot. */
  List<Obstacle> obstacles(FieldPoint near, Belief belief) {
    double radius = body.build().radius();
    List<Obstacle> obstacles = new ArrayList<>();
    for (OtherPlayer player : belief.players()) {
      if (player.age() < FRESH_SECONDS && near.distanceTo(player.position()) < LOOK_AHEAD) {
        obstacles.add(new Obstacle(player.position(), 2 * radius + MARGIN));
      }
    }
    for (Thing thing : belief.things()) {
      if (near.distanceTo(thing.position()) < LOOK_AHEAD) {
        obstacles.add(Obstacle.of(thing, radius + MARGIN));
      }
    }
    return obstacles;
  }
}
