package dev.kickabout.leagues.soccer3d;

import dev.kickabout.bodies.humanoid.HumanoidCommand;
import dev.kickabout.bodies.humanoid.HumanoidCommand.Walk;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.leagues.internal.SExpression;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.util.FastMath;

/** Runs a walking policy on a T1's joints, with the observations that it was trained on. */
final class T1Legs {
  private static final List<String> MOTORS =
      List.of(
          "he1 he2 lae1 lae2 lae3 lae4 rae1 rae2 rae3 rae4 te1 lle1 lle2 lle3 lle4 lle5 lle6 rle1 rle2 rle3 rle4 rle5 rle6"
              .split(" "));
  private static final double[] NOMINAL = {
    0, 0, 0, -1.4, 0, -0.4, 0, 1.4, 0, 0.4, 0, -0.4, 0, 0, 0.8, -0.4, 0, -0.4, 0, 0, 0.8, -0.4, 0
  };
  private static final int HEAD_MOTORS = 2;

  private static final double ANGLE_SCALE = 3.14;
  private static final double SPEED_SCALE = 100;
  private static final double ACTION_SCALE = 10;
  private static final double SPIN_SCALE = 50;
  private static final double LARGEST_OBSERVATION = 10;
  private static final double RADIANS_PER_ACTION = 0.5;
  private static final double STIFFNESS = 25;
  private static final double DAMPING = 0.6;

  /** The policy finds its footing for a second before it is asked to go anywhere. */
  private static final int FOOTING_CYCLES = 50;

  private final WalkingPolicy policy;
  private final double[] angles = NOMINAL.clone();
  private final double[] speeds = new double[WalkingPolicy.MOTORS];
  private float[] action = new float[WalkingPolicy.MOTORS];
  private int cycles;

  T1Legs(WalkingPolicy policy) {
    this.policy = policy;
  }

  void reset() {
    policy.reset();
    action = new float[WalkingPolicy.MOTORS];
    cycles = 0;
  }

  boolean hasFooting() {
    return cycles >= FOOTING_CYCLES;
  }

  /** Reads the joints, which come in the motors' order. */
  void feel(SExpression message) {
    List<SExpression> joints =
        message.parts().stream().filter(part -> part.head().equals("HJ")).toList();
    SExpression.require(
        joints.size() == WalkingPolicy.MOTORS, "the robot has other joints than a T1");
    for (int index = 0; index < joints.size(); index++) {
      angles[index] = Math.toRadians(joints.get(index).get("ax").number(1));
      speeds[index] = Math.toRadians(joints.get(index).get("vx").number(1));
    }
  }

  HumanoidCommand.Look head() {
    return new HumanoidCommand.Look(angles[0], angles[1]);
  }

  /** One cycle's motor commands. The head is ours, and the policy is left to think it is still. */
  String step(Walk walk, HumanoidCommand.Look look, Vector3 spin, Vector3 up) {
    action = policy.act(observation(hasFooting() ? walk : Walk.STILL, spin, up));
    cycles++;
    StringBuilder commands = new StringBuilder();
    for (int index = 0; index < WalkingPolicy.MOTORS; index++) {
      double target =
          index >= HEAD_MOTORS
              ? NOMINAL[index] + RADIANS_PER_ACTION * action[index]
              : index == 0 ? look.yaw() : look.pitch();
      commands.append(
          WireNumbers.command(MOTORS.get(index), Math.toDegrees(target), 0, STIFFNESS, DAMPING, 0));
    }
    return commands.toString();
  }

  private float[] observation(Walk walk, Vector3 spin, Vector3 up) {
    double phase = 2 * Math.PI * BodyAdapter.STEP * (cycles + 1);
    double sine = FastMath.sin(phase);
    double cosine = FastMath.cos(phase);
    double[] values =
        Stream.of(
                joints(index -> (angles[index] - NOMINAL[index]) / ANGLE_SCALE),
                joints(index -> speeds[index] / SPEED_SCALE),
                IntStream.range(0, action.length)
                    .mapToDouble(index -> action[index] / ACTION_SCALE),
                spin.components().map(rate -> Scalars.clamp(rate / SPIN_SCALE, -1, 1)),
                DoubleStream.of(walk.forward(), walk.sideways(), walk.turn())
                    .map(speed -> Scalars.clamp(speed, -1, 1)),
                DoubleStream.of(sine, -sine, cosine, -cosine),
                up.times(-1).components())
            .flatMapToDouble(part -> part)
            .toArray();
    float[] observation = new float[values.length];
    for (int index = 0; index < values.length; index++) {
      observation[index] =
          (float) Scalars.clamp(values[index], -LARGEST_OBSERVATION, LARGEST_OBSERVATION);
    }
    return observation;
  }

  private static DoubleStream joints(IntToDoubleFunction value) {
    return IntStream.range(0, WalkingPolicy.MOTORS)
        .mapToDouble(index -> index < HEAD_MOTORS ? 0 : value.applyAsDouble(index));
  }

  void close() {
    policy.close();
  }
}
