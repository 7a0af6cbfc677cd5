package dev.kickabout.agent.internal.estimation;

import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import java.util.function.Function;

/**
 * How much of the pose's error has arisen since something was placed from it. That part is an error
 * between the two; the older part they share, so a correction of it must move both.
 */
public final class OdometryDrift {
  private double position;
  private double heading;
  private double chargedPosition;
  private double chargedHeading;

  public void grow(OdometryStep stride, SensorPose before, SensorPose after) {
    position += stride.stepVariance();
    heading += Math.max(stride.turnVariance(), after.headingVariance() - before.headingVariance());
  }

  /** Gives the part of a correction that the placed thing should follow. */
  public PoseCorrection correct(SensorPose before, SensorPose after) {
    double ownWay = share(position, before.positionVariance());
    double ownTurn = share(heading, before.headingVariance());
    position -= ownWay * ownWay * Math.max(0, before.positionVariance() - after.positionVariance());
    heading -= ownTurn * ownTurn * Math.max(0, before.headingVariance() - after.headingVariance());
    return new PoseCorrection(before.pose(), after.pose()).part(1 - ownWay, 1 - ownTurn);
  }

  /** The error that a spot has gained against the robot since this was last asked. */
  public Function<FieldPoint, Covariance> charge(SensorPose from) {
    double way = Math.max(0, position - chargedPosition);
    double turn = Math.max(0, heading - chargedHeading);
    chargedPosition += way;
    chargedHeading += turn;
    return spot -> from.smear(spot, way, turn);
  }

  public void clear() {
    position = 0;
    heading = 0;
    chargedPosition = 0;
    chargedHeading = 0;
  }

  private static double share(double part, double whole) {
    return part >= whole ? 1 : part / whole;
  }
}
