package dev.kickabout.game.camera;

import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;

/** The two cameras in the head of a NAO V6 that stands with its knees bent for walking. */
public final class NaoCameras {
  private static final double ANGLE_OF_VIEW = Math.toRadians(56.3);
  private static final double NECK_HEIGHT = 0.44;

  private NaoCameras() {}

  /** The camera in the forehead; the head's yaw is to the left and its pitch is down. */
  public static Camera upper(int width, int height, double headYaw, double headPitch) {
    return mounted(width, height, new Vector(0.0587, 0.0636), headYaw, headPitch, 1.2);
  }

  /** The camera in the mouth, which sees the ground at the feet. */
  public static Camera lower(int width, int height, double headYaw, double headPitch) {
    return mounted(width, height, new Vector(0.0507, 0.0177), headYaw, headPitch, 39.7);
  }

  private static Camera mounted(
      int width, int height, Vector aheadAndUp, double yaw, double pitch, double tiltDegrees) {
    Vector fromNeck = aheadAndUp.rotated(-pitch);
    return new Camera(
        Lens.seeing(ANGLE_OF_VIEW, width, height),
        RobotPoint.polar(fromNeck.x(), yaw),
        NECK_HEIGHT + fromNeck.y(),
        yaw,
        pitch + Math.toRadians(tiltDegrees),
        0);
  }
}
