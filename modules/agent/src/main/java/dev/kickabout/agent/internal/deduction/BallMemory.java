package dev.kickabout.agent.internal.deduction;

import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.Belief;

/** Whether the game still has a ball, which outlasts knowing where it is. */
final class BallMemory {
  /** A ball that was lost on the move has most likely just gone somewhere else. */
  private static final double SECONDS_IF_MOVING = 25;

  private static final double SECONDS_IF_RESTING = 1.5;
  private static final double RESTING_SPEED = 0.15;
  private static final double FRESH_SECONDS = 0.3;

  /** Too short for the level to rise, since one sighting may be false. */
  private static final double SECONDS_IF_SEEN_ONCE = 0.3;

  private static final double SAME_MOMENT_SECONDS = 1e-3;

  private double knownAt = Double.NEGATIVE_INFINITY;
  private boolean resting;
  private double firstSeenAt;
  private boolean seenAgain;

  boolean hasBall(Belief belief) {
    if (belief.ball().isPresent()) {
      Ball ball = belief.ball().get();
      double seenAt = belief.time() - ball.age();
      if (!remembers(belief.time())) {
        firstSeenAt = seenAt;
        seenAgain = false;
      }
      seenAgain |= seenAt > firstSeenAt + SAME_MOMENT_SECONDS;
      knownAt = belief.time();
      resting = ball.velocity().length() < RESTING_SPEED && (resting || ball.age() < FRESH_SECONDS);
    }
    return remembers(belief.time())
        && (seenAgain || belief.time() - firstSeenAt <= SECONDS_IF_SEEN_ONCE);
  }

  private boolean remembers(double time) {
    return time - knownAt <= (resting ? SECONDS_IF_RESTING : SECONDS_IF_MOVING);
  }
}
