package dev.kickabout.leagues.soccer3d;

import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.Odometry;

/**
 * A walking robot's odometry where it cannot count its steps: turns come from the gyroscope, and
 * the way from a velocity that follows the one ordered.
 */
final class WalkOdometry {
  /** What pushes, stumbles and swaying add in one second, in metres and radians. */
  private static final double IDLE_METRES = 0.08;

  private static final double IDLE_RADIANS = 0.02;
  private static final double STEP_ERROR = 0.4;
  private static final double TURN_ERROR = 0.05;

  private final double lagSeconds;
  private Vector velocity = Vector.ZERO;
  private Pose moved = Pose.ORIGIN;
  private double seconds;

  WalkOdometry(double lagSeconds) {
    this.lagSeconds = lagSeconds;
  }

  void advance(Vector ordered, double turn, double elapsed) {
    velocity = velocity.plus(ordered.minus(velocity).times(Math.min(1, elapsed / lagSeconds)));
    moved = moved.moved(new RobotPoint(velocity.x() * elapsed, velocity.y() * elapsed), turn);
    seconds += elapsed;
  }

  void stop() {
    velocity = Vector.ZERO;
  }

  /** The way made since the last call. */
  Odometry take(double headYaw) {
    RobotPoint step = Pose.ORIGIN.toRobot(moved.position());
    double idle = Math.sqrt(seconds);
    Odometry odometry =
        new Odometry(
            step,
            moved.heading(),
            STEP_ERROR * step.range() + IDLE_METRES * idle,
            TURN_ERROR * Math.abs(moved.heading()) + IDLE_RADIANS * idle,
            velocity,
            headYaw);
    moved = Pose.ORIGIN;
    seconds = 0;
    return odometry;
  }
}
