package dev.kickabout.game.percept;

import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;

/**
 * How the body moved since the last percept, by its own count or by the model of its commands.
 *
 * @param step in the frame that the robot had at the last percept
 * @param stepSigma this step's error on each axis, in metres
 * @param turnSigma this turn's error, in radians
 * @param velocity in the present robot frame, in metres a second
 * @param headYaw where the head points, from the body
 */
public record Odometry(
    RobotPoint step,
    double turn,
    double stepSigma,
    double turnSigma,
    Vector velocity,
    double headYaw) {
  public static final Odometry STILL = new Odometry(RobotPoint.HERE, 0, 0, 0, Vector.ZERO, 0);
}
