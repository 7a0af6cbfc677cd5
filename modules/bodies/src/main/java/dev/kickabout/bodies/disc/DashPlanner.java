package dev.kickabout.bodies.disc;

import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import java.util.List;

/** Picks the first command of the fastest run to a spot. */
final class DashPlanner {
  /** A run that would miss by less than this needs no correction yet. */
  private static final double CLOSE_ENOUGH = 0.2;

  private static final double STRAIGHT = Math.toRadians(4);

  /** A turn costs no stamina, so a player who is in no hurry turns for bends wider than this. */
  private static final double WIDE_BEND = Math.toRadians(25);

  private DashPlanner() {}

  /** Tries each way to begin, and takes the one after which the rest of the run gets farthest. */
  static BodyCommand toward(
      ReachModel reachModel, DiscState self, FieldPoint spot, int cycles, double power) {
    Vector need = reachModel.need(self, spot, cycles);
    double bearing = Angles.wrap(need.direction() - self.heading());
    if (Math.abs(bearing) < STRAIGHT) {
      boolean onCourse = Math.abs(bearing) * need.length() < CLOSE_ENOUGH;
      return onCourse || cycles > 20
          ? new BodyCommand.Dash(power, 0)
          : reachModel.legs().stride(bearing, power);
    }
    DashModel dashModel = reachModel.legs();
    BodyCommand best = BodyCommand.REST;
    double least = Double.POSITIVE_INFINITY;
    for (BodyCommand first :
        List.of(
            dashModel.stride(bearing, power),
            dashModel.stride(bearing / 2, power),
            dashModel.turn(self, bearing),
            new BodyCommand.Dash(power, bearing))) {
      DiscState then = dashModel.after(self, first);
      double left = reachModel.shortfall(then, spot, cycles - 1);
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
  static BodyCommand thriftily(DashModel dashModel, DiscState self, Vector need, double power) {
    double bearing = Angles.wrap(need.direction() - self.heading());
    if (Math.abs(bearing) > WIDE_BEND) {
      return dashModel.turn(self, bearing);
    }
    return Math.abs(bearing) < STRAIGHT
        ? new BodyCommand.Dash(power, 0)
        : dashModel.stride(bearing, power);
  }
}
