package dev.kickabout.leagues.soccer3d;

import dev.kickabout.bodies.humanoid.HumanoidCommand.Walk;
import java.util.Optional;

/** Gives a T1's joints, in each cycle, to getting up, the kick or the walk, in that order. */
final class T1Legs implements AutoCloseable {
  /** The walk with which the kicking policy was trained to go on after the ball has gone. */
  private static final Walk FOLLOW_THROUGH = new Walk(0.5, 0, 0);

  private final T1Skills skills;
  private final LegOdometry odometry;
  private final T1Kick kick;
  private final GetUp getUp;
  private final Stride stride;
  private final Optional<RecurrentGait> gait;

  /** A user's {@code gait} takes the place of our walk. */
  T1Legs(
      T1Skills skills,
      Optional<WalkingPolicy> gait,
      T1Joints joints,
      LegOdometry odometry,
      T1Kick kick) {
    this.skills = skills;
    this.odometry = odometry;
    this.kick = kick;
    this.getUp = new GetUp(skills);
    this.stride = new Stride(joints, odometry);
    this.gait = gait.map(policy -> new RecurrentGait(policy, joints));
  }

  /** For a robot that has just been stood on its feet. */
  void reset() {
    getUp.reset();
    stopWalking();
  }

  private void stopWalking() {
    kick.reset();
    stride.reset();
    gait.ifPresent(RecurrentGait::reset);
  }

  boolean isDown() {
    return getUp.isDown();
  }

  Posture step(Walk walk) {
    Optional<Posture> rising = getUp.step(odometry.up(), odometry.isStill());
    if (rising.isPresent()) {
      stopWalking();
      return rising.get();
    }
    if (kick.hasLegs()) {
      gait.ifPresent(RecurrentGait::reset);
      Optional<Stride.Target> target = kick.target(odometry.pose());
      return stride.step(
          skills.kick(), target.map(T1Kick::approach).orElse(FOLLOW_THROUGH), target);
    }
    if (gait.isPresent()) {
      stride.reset();
      return gait.get().step(walk, odometry.spin(), odometry.up());
    }
    return stride.step(skills.walk(), Stride.feasible(walk), Optional.empty());
  }

  @Override
  public void close() {
    gait.ifPresent(RecurrentGait::close);
  }
}
