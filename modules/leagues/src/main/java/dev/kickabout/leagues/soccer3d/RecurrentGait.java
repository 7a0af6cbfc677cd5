package dev.kickabout.leagues.soccer3d;

import dev.kickabout.bodies.humanoid.HumanoidCommand.Walk;
import dev.kickabout.game.geometry.Scalars;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.util.FastMath;

/** Runs a user's walking policy of the server's own layout, on the observations that it expects. */
final class RecurrentGait {
  private static final double[] NOMINAL = {
    0, 0, 0, -1.4, 0, -0.4, 0, 1.4, 0, 0.4, 0, -0.4, 0, 0, 0.8, -0.4, 0, -0.4, 0, 0, 0.8, -0.4, 0
  };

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
  private final T1Joints joints;
  private float[] action = new float[WalkingPolicy.MOTORS];
  private int cycles;

  RecurrentGait(WalkingPolicy policy, T1Joints joints) {
    this.joints = joints;
    this.policy = policy;
  }

  void reset() {
    policy.reset();
    action = new float[WalkingPolicy.MOTORS];
    cycles = 0;
  }

  /** The head is ours, and the policy is left to think it is still. */
  Posture step(Walk walk, Vector3 spin, Vector3 up) {
    float[] chosen =
        policy.act(observation(cycles++ < FOOTING_CYCLES ? Walk.STILL : walk, spin, up));
    action = chosen;
    return new Posture(
        motor -> NOMINAL[motor] + RADIANS_PER_ACTION * chosen[motor],
        motor -> STIFFNESS,
        motor -> DAMPING);
  }

  private float[] observation(Walk walk, Vector3 spin, Vector3 up) {
    double phase = 2 * Math.PI * BodyAdapter.STEP * cycles;
    double sine = FastMath.sin(phase);
    double cosine = FastMath.cos(phase);
    double[] values =
        Stream.of(
                eachJoint(index -> (joints.angle(index) - NOMINAL[index]) / ANGLE_SCALE),
                eachJoint(index -> joints.speed(index) / SPEED_SCALE),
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

  private static DoubleStream eachJoint(IntToDoubleFunction value) {
    return IntStream.range(0, WalkingPolicy.MOTORS)
        .mapToDouble(index -> index < T1Joints.HEAD_MOTORS ? 0 : value.applyAsDouble(index));
  }

  void close() {
    policy.close();
  }
}
