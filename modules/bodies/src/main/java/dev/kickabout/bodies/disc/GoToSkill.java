package dev.kickabout.bodies.disc;

import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import java.util.List;
import org.hipparchus.util.FastMath;

/** Goes to a spot and faces a direction there. */
final class GoToSkill {
  /** How far off its spot a player stays put: at the least, and what less effort adds. */
  private static final double TOLERANCE = 0.25;

  private static final double TOLERANCE_FOR_EASE = 1.5;

  /** Up to this distance a player in a hurry steps sideways or back, and keeps its facing. */
  private static final double SIDESTEP = 1.6;

  private static final double HURRIED = 0.75;
  private static final double FACED = Math.toRadians(8);
  private static final double ROUGHLY_FACED = Math.toRadians(35);
  private static final double LOOKAHEAD = 4;
  private static final double BERTH = 0.8;

  private boolean underWay;

  /**
   * The next command on the way.
   *
   * @param obstacles the spots not to run into
   */
  BodyCommand toward(
      ReachModel reachModel,
      DiscState self,
      Action.Move move,
      double power,
      List<FieldPoint> obstacles) {
    DashModel dashModel = reachModel.legs();
    Vector need = reachModel.need(self, move.to(), Integer.MAX_VALUE);
    double tolerance = TOLERANCE + TOLERANCE_FOR_EASE * (1 - Math.min(1, move.effort()));
    underWay = need.length() > (underWay ? Math.max(TOLERANCE, tolerance / 2) : tolerance);
    if (!underWay) {
      return face(dashModel, self, move.facing());
    }
    // One dash carries a body this far in the end, so a smaller need takes less than full power.
    Vector push = need.times(1 - dashModel.decay());
    boolean hurried = move.effort() >= HURRIED;
    FieldPoint via = detour(self, move.to(), obstacles);
    if (hurried
        && via.equals(move.to())
        && need.length() < SIDESTEP
        && Angles.apart(move.facing(), self.heading()) < ROUGHLY_FACED) {
      return dashModel.dash(self, push, power);
    }
    double enough = Math.min(power, BodyCommand.FULL_POWER * push.length() / dashModel.thrust());
    if (!hurried || enough < BodyCommand.FULL_POWER / 2) {
      return DashPlanner.thriftily(
          dashModel, self, reachModel.need(self, via, Integer.MAX_VALUE), enough);
    }
    int cycles = (int) Math.ceil(reachModel.cyclesTo(self, via, TOLERANCE));
    return DashPlanner.toward(reachModel, self, via, Math.max(cycles, 2), enough);
  }

  static BodyCommand face(DashModel dashModel, DiscState self, double direction) {
    double angle = Angles.wrap(direction - self.heading());
    return Math.abs(angle) < FACED ? BodyCommand.REST : dashModel.turn(self, angle);
  }

  /** The spot itself, or one as far off on a course that clears the first obstacle in the way. */
  private static FieldPoint detour(DiscState self, FieldPoint spot, List<FieldPoint> obstacles) {
    Vector way = self.position().to(spot);
    Vector along = way.withLength(1);
    double nearest = Math.min(LOOKAHEAD, way.length() - BERTH / 2);
    FieldPoint via = spot;
    for (FieldPoint obstacle : obstacles) {
      Vector to = self.position().to(obstacle);
      double aside = along.cross(to);
      if (along.dot(to) > 0 && along.dot(to) < nearest && Math.abs(aside) < BERTH) {
        nearest = along.dot(to);
        double swerve = FastMath.asin(Math.min(1, BERTH / to.length()));
        double course = to.direction() - Math.copySign(swerve, aside);
        via = self.position().plus(Vector.polar(way.length(), course));
      }
    }
    return via;
  }
}
