package dev.kickabout.leagues.soccer3d;

import dev.kickabout.bodies.humanoid.HumanoidCommand.Walk;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.onnx.OnnxModel;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.util.FastMath;

/**
 * Runs a learnt walk or kick on a T1's legs, just as training/t1/walk.py does. A policy only ever
 * swings the left leg: during the other step, all that it sees and does is mirrored.
 */
final class Stride {
  static final int OBSERVATIONS = 52;
  static final int ACTIONS = 2 * T1Joints.LEG_MOTORS;

  private static final int STEP_CYCLES = 14;
  private static final double RADIANS_PER_ACTION = 0.25;
  private static final double LARGEST_ACTION = 20;
  private static final double[] LEG_SIGNS = {1, -1, -1, 1, 1, -1};

  /** The semi-axes of the ellipsoid of commands that the walk was trained on. */
  private static final Walk FASTEST = new Walk(1.6, 0.7, 2.2);

  private static final double FASTEST_BACK = 0.9;
  private static final double ACCELERATION = 2;
  private static final double ANGULAR_ACCELERATION = 10;

  private final T1Joints joints;
  private final LegOdometry odometry;
  private final double[] action = new double[ACTIONS];
  private Walk command = Walk.STILL;
  private int cycle;

  /**
   * A kick to make, in the robot's frame.
   *
   * @param speed of the ball once it rolls, in metres a second
   */
  record Target(RobotPoint ball, double direction, double speed) {}

  Stride(T1Joints joints, LegOdometry odometry) {
    this.joints = joints;
    this.odometry = odometry;
  }

  /** Starts anew, with the higher foot swinging. */
  void reset() {
    Arrays.fill(action, 0);
    command = Walk.STILL;
    LegOdometry.Attitude attitude = odometry.attitude();
    cycle =
        attitude.level(joints.sole(true)).z() >= attitude.level(joints.sole(false)).z()
            ? 0
            : STEP_CYCLES;
  }

  /** The nearest walk that the policy knows. */
  static Walk feasible(Walk walk) {
    double ahead = walk.forward() / (walk.forward() > 0 ? FASTEST.forward() : FASTEST_BACK);
    double load =
        new Vector3(ahead, walk.sideways() / FASTEST.sideways(), walk.turn() / FASTEST.turn())
            .length();
    return load > 1
        ? new Walk(walk.forward() / load, walk.sideways() / load, walk.turn() / load)
        : walk;
  }

  Posture step(OnnxModel policy, Walk wanted, Optional<Target> target) {
    command =
        new Walk(
            toward(command.forward(), wanted.forward(), ACCELERATION),
            toward(command.sideways(), wanted.sideways(), ACCELERATION),
            toward(command.turn(), wanted.turn(), ANGULAR_ACCELERATION));
    double phase = Math.PI * (cycle % STEP_CYCLES) / STEP_CYCLES;
    float[] output = policy.run(observation(phase, target));
    double lift = 0.25 * FastMath.sin(phase);
    double stride = 0.2 * command.forward() * FastMath.cos(phase);
    double[] pattern = {
      stride - lift, 0, 0, 2 * lift, -stride - lift, 0, -stride, 0, 0, 0, stride, 0
    };
    double[] angles = Posture.STANCE.angles();
    for (int motor = 0; motor < ACTIONS; motor++) {
      double chosen = mirrored(index -> output[index], motor);
      action[motor] =
          Double.isNaN(chosen) ? 0 : Scalars.clamp(chosen, -LARGEST_ACTION, LARGEST_ACTION);
      angles[T1Joints.FIRST_LEG_MOTOR + motor] +=
          mirrored(index -> pattern[index], motor) + RADIANS_PER_ACTION * action[motor];
    }
    cycle = (cycle + 1) % (2 * STEP_CYCLES);
    return Posture.of(angles);
  }

  private static double toward(double now, double wanted, double rate) {
    return now + Scalars.clamp(wanted - now, -rate * BodyAdapter.STEP, rate * BodyAdapter.STEP);
  }

  private double mirrored(IntToDoubleFunction legs, int motor) {
    return cycle < STEP_CYCLES
        ? legs.applyAsDouble(motor)
        : LEG_SIGNS[motor % T1Joints.LEG_MOTORS]
            * legs.applyAsDouble((motor + T1Joints.LEG_MOTORS) % ACTIONS);
  }

  private float[] observation(double phase, Optional<Target> target) {
    int first = T1Joints.FIRST_LEG_MOTOR;
    double side = cycle < STEP_CYCLES ? 1 : -1;
    Vector3 spin = odometry.spin().times(0.7);
    Vector3 up = odometry.up().times(4);
    double[] stance = Posture.STANCE.angles();
    DoubleStream legs =
        Stream.<IntToDoubleFunction>of(
                motor -> 2 * (joints.angle(first + motor) - stance[first + motor]),
                motor -> 0.15 * joints.speed(first + motor),
                motor -> 0.5 * action[motor])
            .flatMapToDouble(
                part -> IntStream.range(0, ACTIONS).mapToDouble(motor -> mirrored(part, motor)));
    DoubleStream ofBall =
        target
            .map(
                kick ->
                    DoubleStream.of(
                        1,
                        3 * (kick.ball().ahead() - 0.5),
                        5 * side * kick.ball().left(),
                        3 * side * kick.direction(),
                        0.4 * (kick.speed() - 3)))
            .orElseGet(() -> DoubleStream.of(0, 0, 0, 0, 0));
    FloatBuffer values = FloatBuffer.allocate(OBSERVATIONS);
    Stream.of(
            legs,
            DoubleStream.of(side * spin.x(), spin.y(), side * spin.z()),
            DoubleStream.of(up.x(), side * up.y(), up.z() - 4),
            DoubleStream.of(
                1.5 * command.forward(),
                2 * side * command.sideways(),
                0.8 * side * command.turn()),
            DoubleStream.of(FastMath.sin(phase), FastMath.cos(phase)),
            ofBall)
        .flatMapToDouble(part -> part)
        .forEach(value -> values.put((float) value));
    return values.array();
  }
}
