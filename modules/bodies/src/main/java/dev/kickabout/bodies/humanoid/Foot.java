package dev.kickabout.bodies.humanoid;

import dev.kickabout.game.geometry.RobotPoint;

/**
 * What the feet can do to a ball, in metres, seconds and radians.
 *
 * @param radius of the circle round the feet, which pushes the ball
 * @param reach to the centre of the furthest ball that can be kicked
 * @param angle how far to either side the ball may lie, and may be sent
 * @param distance that the hardest kick goes
 * @param seconds for which a kick keeps the robot from walking
 */
public record Foot(double radius, double reach, double angle, double distance, double seconds) {
  public boolean reaches(RobotPoint ball) {
    return ball.range() <= reach && Math.abs(ball.bearing()) <= angle;
  }
}
