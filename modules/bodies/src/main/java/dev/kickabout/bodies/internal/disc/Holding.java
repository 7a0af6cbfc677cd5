package dev.kickabout.bodies.internal.disc;

import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import java.util.ArrayList;
import java.util.List;

/** Keeps a ball that is within reach there for another cycle, and away from opponents. */
final class Holding {
  private static final int DIRECTIONS = 20;
  private static final double CLEARANCE = 0.17;
  private static final double EDGE = 0.13;
  private static final double LINE_MARGIN = 0.15;
  private static final double ENOUGH_ROOM = 4;

  private final Duel duel;

  Holding(Duel duel) {
    this.duel = duel;
  }

  /** The spots that one touch can bring the ball to, and where noise leaves it within reach. */
  List<FieldPoint> spots() {
    Feet feet = duel.feet();
    RobotPoint lie = duel.ballFromBody();
    double strength = feet.strength(lie);
    double ballSpeed = duel.ball().velocity().length();
    double inner = feet.contact() + CLEARANCE;
    double outer = feet.reach() - EDGE - 0.1 * duel.self().velocity().length();
    List<FieldPoint> spots = new ArrayList<>();
    for (int index = 0; index < DIRECTIONS; index++) {
      Vector out = Vector.polar(1, duel.self().heading() + 2 * Math.PI * index / DIRECTIONS);
      for (double radius : new double[] {inner, (inner + outer) / 2, outer}) {
        FieldPoint aimed = duel.self().next().plus(out.times(radius));
        double push = duel.ball().next().position().distanceTo(aimed);
        double noise = feet.noise(Command.FULL_POWER * push / strength, lie, ballSpeed);
        FieldPoint spot = duel.self().next().plus(out.times(Math.min(radius, outer - noise / 2)));
        if (push <= strength && duel.pitch().contains(spot, LINE_MARGIN)) {
          spots.add(spot);
        }
      }
    }
    return spots;
  }

  Command touchTo(FieldPoint spot) {
    return duel.give(duel.ball().position().to(spot));
  }

  /** Whether a ball at this distance is neither about to collide nor about to slip out of reach. */
  boolean inHand(double distance) {
    return distance >= duel.feet().contact() + CLEARANCE / 2
        && distance <= duel.feet().reach() - EDGE;
  }

  /** The threat to the ball in the next cycle, if it is shielded as well as can be. */
  double leastThreat() {
    return spots().stream().mapToDouble(spot -> duel.rivals().threat(spot, 1)).min().orElse(1);
  }

  /** Turns while the ball is safe where it is, and else moves it to the safest spot. */
  Command shield(FieldPoint from, double facing) {
    Runner self = duel.self();
    FieldPoint untouched = duel.ball().next().position();
    if (inHand(self.next().distanceTo(untouched))
        && duel.pitch().contains(untouched, LINE_MARGIN)
        && duel.rivals().threat(untouched, 1) == 0
        && untouched.distanceTo(from) >= Math.min(ENOUGH_ROOM, self.next().distanceTo(from))) {
      return duel.legs().turn(self, Angles.wrap(facing - self.heading()));
    }
    List<FieldPoint> spots = spots();
    return spots.isEmpty()
        ? duel.give(Vector.ZERO)
        : touchTo(Best.of(spots, spot -> safety(spot, from)));
  }

  private double safety(FieldPoint spot, FieldPoint from) {
    double room = duel.rivals().room(spot, Math.min(ENOUGH_ROOM, spot.distanceTo(from)));
    double pace = duel.ball().position().distanceTo(spot);
    return 0.25 * room
        - duel.rivals().threat(spot, 1)
        - 0.04 * pace
        - 0.05 * duel.self().next().distanceTo(spot);
  }
}
