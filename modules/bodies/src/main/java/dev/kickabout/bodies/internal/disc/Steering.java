package dev.kickabout.bodies.internal.disc;

import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import java.util.List;

/** Picks the first command of the fastest run to a spot. */
final class Steering {
  /** A run that would miss by less than this needs no correction yet. */
  private static final double CLOSE_ENOUGH = 0.2;

  private static final double STRAIGHT = Math.toRadians(4);

  /** A turn costs no stamina, so a player who is in no hurry turns for bends wider than this. */
  private static final double WIDE_BEND = Math.toRadians(25);

  private Steering() {}

  /** Tries each way to begin, and takes the one after which the rest of the run gets farthest. */
  static Command toward(Sprint sprint, Runner self, FieldPoint spot, int cycles, double power) {
    Vector need = sprint.need(self, spot, cycles);
    double bearing = Angles.wrap(need.direction() - self.heading());
    if (Math.abs(bearing) < STRAIGHT) {
      boolean onCourse = Math.abs(bearing) * need.length() < CLOSE_ENOUGH;
      return onCourse || cycles > 20
          ? new Command.Dash(power, 0)
          : sprint.legs().stride(bearing, power);
    }
    Legs legs = sprint.legs();
    Command best = Command.REST;
    double least = Double.POSITIVE_INFINITY;
    for (Command first :
        List.of(
            legs.stride(bearing, power),
            legs.stride(bearing / 2, power),
            legs.turn(self, bearing),
            new Command.Dash(power, bearing))) {
      Runner then = legs.after(self, first);
      double left = sprint.shortfall(then, spot, cycles - 1);
      // Of two starts that get equally far, the one that faces the spot can better follow a change.
      left += 0.03 * Angles.apart(need.direction(), then.heading());
      if (left < least) {
        least = left;
        best = first;
      }
    }
    return best;
  }

  /** The way to a spot that spends the least stamina. */
  static Command thriftily(Legs legs, Runner self, Vector need, double power) {
    double bearing = Angles.wrap(need.direction() - self.heading());
    if (Math.abs(bearing) > WIDE_BEND) {
      return legs.turn(self, bearing);
    }
    return Math.abs(bearing) < STRAIGHT ? new Command.Dash(power, 0) : legs.stride(bearing, power);
  }
}
