package dev.kickabout.leagues.soccer3d;

import java.util.Optional;

/** Notices that a T1 falls, lets it come to rest, and stands it up, as often as that takes. */
final class GetUp {
  /** The cosines of the lean at which it falls, and at which it is on its feet again. */
  private static final double FALLING = 0.6;

  private static final double STANDING = 0.9;

  /** It lies on its front or its back once the vertical has this much along the torso's x. */
  private static final double LYING = 0.9;

  private static final double LEAST_WAIT_SECONDS = 0.8;
  private static final double MOST_WAIT_SECONDS = 1.8;

  private final T1Skills skills;
  private Optional<Keyframes> motion = Optional.empty();
  private boolean down;
  private double seconds;

  GetUp(T1Skills skills) {
    this.skills = skills;
  }

  void reset() {
    motion = Optional.empty();
    down = false;
    seconds = 0;
  }

  boolean isDown() {
    return down;
  }

  /** This cycle's posture, or none if the robot is on its feet. */
  Optional<Posture> step(Vector3 up, boolean still) {
    if (motion.filter(frames -> seconds >= frames.seconds()).isPresent()) {
      reset();
      down = up.z() < STANDING;
    }
    down |= up.z() < FALLING;
    if (!down) {
      return Optional.empty();
    }
    if (motion.isEmpty()
        && seconds > (still && Math.abs(up.x()) > LYING ? LEAST_WAIT_SECONDS : MOST_WAIT_SECONDS)) {
      // Stretched out, it rolls off its side by itself.
      motion = Optional.of(up.x() < 0 ? skills.fromFront() : skills.fromBack());
      seconds = 0;
    }
    seconds += BodyAdapter.STEP;
    return Optional.of(
        motion.map(frames -> frames.at(seconds)).orElse(Posture.FLAT).withFirmAnkles());
  }
}
