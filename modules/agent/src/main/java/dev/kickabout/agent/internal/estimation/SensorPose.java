package dev.kickabout.agent.internal.estimation;

import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;

/** A pose with its sine and cosine at hand, and how sure it is. */
public record SensorPose(Pose pose, Vector forward, Covariance error, double headingVariance) {
  public FieldPoint position() {
    return pose.position();
  }

  /** A vector of the robot's frame, along the axes of R. */
  public Vector toField(Vector own) {
    return new Vector(
        forward.x() * own.x() - forward.y() * own.y(),
        forward.y() * own.x() + forward.x() * own.y());
  }

  FieldPoint toField(RobotPoint seen) {
    return position().plus(toField(seen.vector()));
  }

  public RobotPoint toRobot(FieldPoint point) {
    Vector way = position().to(point);
    return new RobotPoint(forward.dot(way), forward.cross(way));
  }

  public FieldPoint place(RangeBearing sight) {
    return position().plus(toField(sight.ray()).times(sight.range()));
  }

  /** The sight's own error, along the axes of R. */
  public Covariance noise(RangeBearing sight) {
    return Covariance.oriented(
        toField(sight.ray()), Math.sqrt(sight.alongVariance()), Math.sqrt(sight.acrossVariance()));
  }

  /** How far a spot moves against the robot when its position and heading are off by so much. */
  public Covariance smear(FieldPoint spot, double positionVariance, double turnVariance) {
    Vector way = position().to(spot);
    return new Covariance(
        positionVariance + turnVariance * way.y() * way.y(),
        -turnVariance * way.x() * way.y(),
        positionVariance + turnVariance * way.x() * way.x());
  }

  /** On each axis. */
  public double positionVariance() {
    return (error.xx() + error.yy()) / 2;
  }
}
