package dev.kickabout.leagues.soccer3d;

import dev.kickabout.bodies.humanoid.HumanoidCommand;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * What the servos of a T1 are to do in one cycle.
 *
 * @param radians the target of each, in the order of {@link T1Joints#MOTORS}
 * @param stiffness for each, in N m a radian
 * @param damping for each, in N m s a radian
 */
record Posture(
    IntToDoubleFunction radians, IntToDoubleFunction stiffness, IntToDoubleFunction damping) {
  /** These and the stance are those with which training/t1/robot.py trains. */
  private static final double[] STIFFNESS = {
    20, 20, 50, 50, 50, 50, 50, 50, 50, 50, 150, 120, 120, 80, 120, 40, 30, 120, 120, 80, 120, 40,
    30
  };

  private static final double[] DAMPING = {
    0.6, 0.6, 1.5, 1.5, 1.5, 1.5, 1.5, 1.5, 1.5, 1.5, 9, 4, 4, 2, 3, 1.5, 1, 4, 4, 2, 3, 1.5, 1
  };

  private static final double FIRM_STIFFNESS = 200;
  private static final double FIRM_DAMPING = 3;

  static final Posture STANCE =
      of(
          0, 0, 0, -1.3, 0, -0.5, 0, 1.3, 0, 0.5, 0, -0.35, 0, 0, 0.7, -0.35, 0, -0.35, 0, 0, 0.7,
          -0.35, 0);

  /** Straight, with the arms at the sides. */
  static final Posture FLAT =
      of(Arrays.copyOf(new double[] {0, 0, 0, -1.4, 0, 0, 0, 1.4}, STIFFNESS.length));

  /** With the gains of our own skills. */
  static Posture of(double... radians) {
    return new Posture(motor -> radians[motor], motor -> STIFFNESS[motor], motor -> DAMPING[motor]);
  }

  /** On the walk's soft ankles a robot cannot stand without stepping. */
  Posture withFirmAnkles() {
    IntPredicate ankle = motor -> T1Joints.MOTORS.get(motor).endsWith("le5");
    return new Posture(
        radians,
        motor -> ankle.test(motor) ? FIRM_STIFFNESS : stiffness.applyAsDouble(motor),
        motor -> ankle.test(motor) ? FIRM_DAMPING : damping.applyAsDouble(motor));
  }

  double[] angles() {
    return IntStream.range(0, STIFFNESS.length).mapToDouble(radians).toArray();
  }

  Posture looking(HumanoidCommand.Look look) {
    double[] angles = angles();
    angles[0] = look.yaw();
    angles[1] = look.pitch();
    return new Posture(motor -> angles[motor], stiffness, damping);
  }

  String commands() {
    StringBuilder text = new StringBuilder();
    for (int motor = 0; motor < STIFFNESS.length; motor++) {
      text.append(
          WireNumbers.command(
              T1Joints.MOTORS.get(motor),
              Math.toDegrees(radians.applyAsDouble(motor)),
              0,
              stiffness.applyAsDouble(motor),
              damping.applyAsDouble(motor),
              0));
    }
    return text.toString();
  }
}
