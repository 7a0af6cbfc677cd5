package dev.kickabout.leagues.soccer3d;

import dev.kickabout.game.geometry.Vector;
import org.hipparchus.util.FastMath;

/**
 * Which way is up, and how far a torso has turned: a complementary filter on its gyroscope and its
 * accelerometer. Vectors are in the torso's frame, with x ahead, y left and z up.
 */
final class ComplementaryFilter {
  /** How much of the way to the accelerometer's "up" each cycle goes; every step shakes it. */
  private static final double TRUST = 0.004;

  private static final double GRAVITY = 9.81;

  /** Shocks count for no more than this many g. */
  private static final double HARDEST = 6;

  /** The cosine of the lean at which a robot counts as down. */
  private static final double FALLEN = 0.7;

  /** The same for one that a stride has only tilted. */
  private static final double UPRIGHT = 0.9;

  /** The same for one that stands straight, and for how many seconds it must have. */
  private static final double STRAIGHT = 0.97;

  private static final double STEADY_SECONDS = 0.5;

  private double straightSeconds = STEADY_SECONDS;
  private Vector3 up = Vector3.UP;
  private Vector3 ahead = Vector3.AHEAD;

  /** For a robot that has just been stood on its feet. */
  void reset() {
    up = Vector3.UP;
    ahead = Vector3.AHEAD;
  }

  /**
   * Takes one cycle's spin in rad/s and felt acceleration, and returns the turn about the vertical.
   */
  double update(Vector3 spin, Vector3 felt, double seconds) {
    Vector3 back = spin.times(-seconds);
    Vector3 aheadBefore = ahead.turned(back);
    up =
        up.turned(back).plus(felt.times(TRUST / Math.max(GRAVITY, felt.length() / HARDEST))).unit();
    ahead = up.cross(Vector3.AHEAD).cross(up).unit();
    straightSeconds = up.z() < STRAIGHT ? 0 : straightSeconds + seconds;
    return FastMath.atan2(aheadBefore.cross(ahead).dot(up), aheadBefore.dot(ahead));
  }

  Vector3 up() {
    return up;
  }

  boolean isSteady() {
    return straightSeconds >= STEADY_SECONDS;
  }

  boolean isUpright() {
    return up.z() >= UPRIGHT;
  }

  boolean isDown() {
    return up.z() < FALLEN;
  }

  /** A ray from a camera in the head, in the level frame of the robot; pitch counts downward. */
  Vector3 level(Vector3 ray, double headYaw, double headPitch) {
    Vector side = new Vector(ray.x(), ray.z()).rotated(-headPitch);
    Vector plan = new Vector(side.x(), ray.y()).rotated(headYaw);
    Vector3 torso = new Vector3(plan.x(), plan.y(), side.y());
    return new Vector3(torso.dot(ahead), torso.dot(up.cross(ahead)), torso.dot(up));
  }
}
