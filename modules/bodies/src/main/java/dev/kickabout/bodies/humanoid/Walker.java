package dev.kickabout.bodies.humanoid;

import dev.kickabout.bodies.humanoid.HumanoidCommand.Walk;
import dev.kickabout.bodies.internal.Detour;
import dev.kickabout.bodies.internal.Obstacle;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.belief.Thing;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Vector;
import java.util.ArrayList;
import java.util.List;

/** Turns "go there, facing so" into a walk that keeps clear of things and players. */
final class Walker {
  /** The last of a distance or a turn is spread over this time, so that noise does not shake it. */
  private static final double SETTLING_SECONDS = 0.25;

  private static final double MARGIN = 0.06;
  private static final double FRESH_SECONDS = 4;

  private final Humanoid body;
  private final Detour detour = new Detour();

  Walker(Humanoid body) {
    this.body = body;
  }

  /** What stands in the way, the ball left out. */
  List<Obstacle> obstacles(Belief belief) {
    double radius = body.build().radius();
    List<Obstacle> obstacles = new ArrayList<>();
    for (Thing thing : belief.things()) {
      obstacles.add(Obstacle.of(thing, radius + MARGIN));
    }
    for (OtherPlayer player : belief.players()) {
      if (player.age() < FRESH_SECONDS) {
        obstacles.add(new Obstacle(player.position(), 2 * radius + 2 * MARGIN));
      }
    }
    return obstacles;
  }

  /**
   * The way to take to a spot. It slides along a player who is too close, since pushing is a foul.
   */
  Vector way(Belief belief, FieldPoint to, List<Obstacle> obstacles) {
    FieldPoint self = belief.self().position();
    Vector way = detour.way(self, to, obstacles);
    double shoulders = 2 * body.build().radius();
    if (belief
        .ball()
        .filter(ball -> self.distanceTo(ball.position()) < shoulders - MARGIN / 2)
        .isPresent()) {
      return way;
    }
    for (OtherPlayer player : belief.players()) {
      Vector toPlayer = self.to(player.position());
      if (player.age() < FRESH_SECONDS && toPlayer.length() < shoulders + MARGIN / 2) {
        way = way.minus(toPlayer.withLength(Math.max(0, way.dot(toPlayer.withLength(1)))));
      }
    }
    return way;
  }

  Walk along(Pose self, Vector way, double facing) {
    double settling =
        Math.max(SETTLING_SECONDS, 2 * (body.build().cycle() + body.build().latency()));
    double turn = body.gait().limitTurn(Angles.wrap(facing - self.heading()) / settling);
    double meanHeading = self.heading() + turn * body.build().cycle() / 2;
    Vector velocity = body.gait().limit(way.rotated(-meanHeading).times(1 / settling));
    return new Walk(velocity.x(), velocity.y(), turn);
  }
}
