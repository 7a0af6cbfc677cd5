package dev.kickabout.simulator.internal.humanoid;

import dev.kickabout.bodies.humanoid.HumanoidReckoning;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.RobotPoint;
import java.util.random.RandomGenerator;

/**
 * A robot's own count of its pose. Each cycle's step and turn have an error of their own, and each
 * robot has a lasting bias besides: it counts long or short, and believes that it veers.
 */
final class StepCounter {
  /** The bias's standard deviation, as a share of that of one step. */
  private static final double BIAS = 0.4;

  private final double error;
  private final RandomGenerator random;
  private final double stepBias;
  private final double turnBias;
  private final double veer;
  private Pose walked = Pose.ORIGIN;
  private Pose count = Pose.ORIGIN;

  StepCounter(double error, RandomGenerator random) {
    this.error = error;
    this.random = random;
    this.stepBias = BIAS * error * random.nextGaussian();
    this.turnBias = BIAS * error * random.nextGaussian();
    this.veer = BIAS * error * HumanoidReckoning.TURN_PER_METRE * random.nextGaussian();
  }

  void add(Pose from, Pose to) {
    walked = walked.moved(from.toRobot(to.position()), to.heading() - from.heading());
  }

  /** The count at the end of a cycle. */
  Pose read() {
    double metres = walked.position().distanceTo(FieldPoint.ORIGIN);
    double turn = walked.heading();
    double turnSigma = error * (Math.abs(turn) + HumanoidReckoning.TURN_PER_METRE * metres);
    RobotPoint step =
        new RobotPoint(
            walked.position().x() * (1 + stepBias) + error * metres * random.nextGaussian(),
            walked.position().y() * (1 + stepBias) + error * metres * random.nextGaussian());
    count =
        count.moved(
            step, turn * (1 + turnBias) + veer * metres + turnSigma * random.nextGaussian());
    walked = Pose.ORIGIN;
    return count;
  }
}
