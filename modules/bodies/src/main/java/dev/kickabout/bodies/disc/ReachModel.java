package dev.kickabout.bodies.disc;

import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;

/**
 * How far a disc gets in so many cycles, in closed form. Motion is linear in the pushes, so the way
 * that it coasts and the way that each push adds can be summed apart.
 */
final class ReachModel {
  /** After this many cycles a push has all but died away. */
  private static final int SETTLED = 12;

  private static final int BEARINGS = 36;
  private static final double BEHIND = Math.toRadians(160);

  private final DashModel dashModel;
  private final double[] coast = new double[SETTLED + 1];
  private final double[] run = new double[SETTLED + 1];
  private final double[] strideGain = new double[BEARINGS + 1];

  ReachModel(DashModel dashModel) {
    this.dashModel = dashModel;
    for (int cycles = 1; cycles <= SETTLED; cycles++) {
      coast[cycles] = 1 + dashModel.decay() * coast[cycles - 1];
      run[cycles] = run[cycles - 1] + coast[cycles];
    }
    for (int index = 0; index <= BEARINGS; index++) {
      double bearing = Math.PI * index / BEARINGS;
      Vector push = dashModel.push(dashModel.stride(bearing, BodyCommand.FULL_POWER));
      strideGain[index] = push.dot(Vector.polar(1, bearing)) / dashModel.thrust();
    }
  }

  DashModel legs() {
    return dashModel;
  }

  /** The way that a velocity of 1 makes in so many cycles. */
  double coast(int cycles) {
    return coast[Math.max(0, Math.min(cycles, SETTLED))];
  }

  /** The way that an acceleration of 1 in every cycle makes. */
  double run(int cycles) {
    return cycles <= SETTLED
        ? run[Math.max(0, cycles)]
        : run[SETTLED] + (cycles - SETTLED) * coast[SETTLED];
  }

  /** What is left of the way to a spot after coasting for so many cycles. */
  Vector need(DiscState runner, FieldPoint spot, int cycles) {
    return runner.position().to(spot).minus(runner.velocity().times(coast(cycles)));
  }

  /**
   * How far from a spot the best run ends after so many cycles; negative if it has way to spare.
   */
  double shortfall(DiscState runner, FieldPoint spot, int cycles) {
    Vector need = need(runner, spot, cycles);
    double bearing = bearing(need, runner.heading());
    return need.length() - range(bearing, runner.velocity().length(), cycles);
  }

  /**
   * The angle between a way and a heading, to a quarter of a degree. The exact arc tangent would
   * take most of the time of a team's search for passes.
   */
  private static double bearing(Vector way, double heading) {
    double x = Math.abs(way.x());
    double y = Math.abs(way.y());
    double slope = Math.min(x, y) / Math.max(Math.max(x, y), Double.MIN_NORMAL);
    double octant = slope * (Math.PI / 4 + 0.273 * (1 - slope));
    double quadrant = y > x ? Math.PI / 2 - octant : octant;
    return Angles.apart(
        Math.copySign(way.x() < 0 ? Math.PI - quadrant : quadrant, way.y()), heading);
  }

  /** The way made good along a bearing, by the best of sidestepping, striding and turning. */
  double range(double bearing, double speed, int cycles) {
    double sidestepping = dashModel.rate(bearing) * run(cycles);
    double striding = gain(bearing) * coast(cycles);
    double rest = bearing - dashModel.widestStride();
    striding += rest > 0 ? gain(rest) * coast(cycles - 1) + run(cycles - 2) : run(cycles - 1);
    double unturned = Math.max(0, bearing - dashModel.widestTurn(speed));
    double turning = gain(unturned) * coast(cycles - 1) + run(cycles - 2);
    if (bearing > BEHIND) {
      // A dash backwards stops the body, which can then turn right round at once.
      turning = Math.max(turning, dashModel.rate(bearing) * coast(cycles) + run(cycles - 2));
    }
    return dashModel.thrust() * Math.max(sidestepping, Math.max(striding, turning));
  }

  /** The share of the thrust that a stride toward a bearing puts along that bearing. */
  private double gain(double bearing) {
    double place = bearing / Math.PI * BEARINGS;
    int index = Math.min((int) place, BEARINGS - 1);
    return strideGain[index] + (place - index) * (strideGain[index + 1] - strideGain[index]);
  }

  /** The cycles, with their fraction, until a runner can be within a distance of a spot. */
  double cyclesTo(DiscState runner, FieldPoint spot, double within) {
    double before = runner.position().distanceTo(spot) - within;
    if (before <= 0) {
      return 0;
    }
    int cycles = (int) Math.min(before / dashModel.topSpeed(), Integer.MAX_VALUE / 2.0);
    double speed = runner.velocity().length();
    // The bearing hardly changes once the coasting is over, so it is taken once.
    double bearing = bearing(need(runner, spot, cycles + 1), runner.heading());
    double left = need(runner, spot, cycles).length() - within - range(bearing, speed, cycles);
    for (int more = 0; more < SETTLED && left > 0; more++) {
      before = left;
      cycles++;
      left = need(runner, spot, cycles).length() - within - range(bearing, speed, cycles);
    }
    return cycles + left / Math.max(before - left, 1e-9);
  }
}
