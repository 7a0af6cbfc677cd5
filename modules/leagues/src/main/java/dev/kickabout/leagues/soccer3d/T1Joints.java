package dev.kickabout.leagues.soccer3d;

import dev.kickabout.leagues.internal.SExpression;
import java.util.List;
import java.util.function.UnaryOperator;

/** What a T1 feels of its joints, in radians, and where that puts its feet and its camera. */
final class T1Joints {
  static final List<String> MOTORS =
      List.of(
          "he1 he2 lae1 lae2 lae3 lae4 rae1 rae2 rae3 rae4 te1 lle1 lle2 lle3 lle4 lle5 lle6 rle1 rle2 rle3 rle4 rle5 rle6"
              .split(" "));
  static final int HEAD_MOTORS = 2;
  static final int FIRST_LEG_MOTOR = 11;
  static final int LEG_MOTORS = 6;

  private static final int LEFT_SHOULDER_ROLL = 3;
  private static final int WAIST = 10;

  /** No motor turns its joint this far in a cycle. */
  private static final double LEAP = 0.7;

  private static final Vector3 LEFT = new Vector3(0, 1, 0);

  private final double[] angles = new double[MOTORS.size()];
  private final double[] speeds = new double[MOTORS.size()];
  private boolean straightened;

  /** Reads the joints, which come in the motors' order. */
  void feel(SExpression message) {
    List<SExpression> joints =
        message.parts().stream().filter(part -> part.head().equals("HJ")).toList();
    SExpression.require(joints.size() == MOTORS.size(), "the robot has other joints than a T1");
    double shoulderBefore = angles[LEFT_SHOULDER_ROLL];
    for (int index = 0; index < joints.size(); index++) {
      angles[index] = Math.toRadians(joints.get(index).get("ax").number(1));
      speeds[index] = Math.toRadians(joints.get(index).get("vx").number(1));
    }
    straightened = Math.abs(shoulderBefore) - Math.abs(angles[LEFT_SHOULDER_ROLL]) > LEAP;
  }

  /** Whether the server has just placed the robot: it sets all joints to 0, and says nothing. */
  boolean werePlaced() {
    return straightened;
  }

  double angle(int motor) {
    return angles[motor];
  }

  double speed(int motor) {
    return speeds[motor];
  }

  double headYaw() {
    return angles[0];
  }

  /** The middle of a sole, in the torso's frame. The lengths are those of the server's model. */
  Vector3 sole(boolean left) {
    int hip = FIRST_LEG_MOTOR + (left ? 0 : LEG_MOTORS);
    Vector3 at = new Vector3(0.01, 0, -0.03);
    at = across(at, hip + 5, Vector3.AHEAD, new Vector3(0, 0, -0.012));
    at = across(at, hip + 4, LEFT, new Vector3(0, 0, -0.28));
    at = across(at, hip + 3, LEFT, new Vector3(-0.014, 0, -0.134));
    at = across(at, hip + 2, Vector3.UP, new Vector3(0, 0, -0.0819));
    at = across(at, hip + 1, Vector3.AHEAD, new Vector3(0, 0, -0.02));
    at = across(at, hip, LEFT, new Vector3(0, left ? 0.106 : -0.106, 0));
    return across(at, WAIST, Vector3.UP, new Vector3(0.0625, 0, -0.1155));
  }

  /** Takes points from the camera's frame, as it is now, to the torso's. */
  UnaryOperator<Vector3> camera() {
    Vector3 yaw = Vector3.UP.times(angles[0]);
    Vector3 pitch = LEFT.times(angles[1]);
    return seen ->
        seen.plus(new Vector3(0.05, 0, 0.12))
            .turned(pitch)
            .turned(yaw)
            .plus(new Vector3(0.0625, 0, 0.3049));
  }

  /** A point of the link beyond a joint, in the frame of the link before it. */
  private Vector3 across(Vector3 point, int motor, Vector3 axis, Vector3 joint) {
    return point.turned(axis.times(angles[motor])).plus(joint);
  }
}
