package dev.kickabout.agent.internal.tracking;

import dev.kickabout.agent.internal.estimation.MotionFilter;
import dev.kickabout.game.body.BallModel;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.Touch;

/** One hypothesis of where the ball is, with its odds against the others. */
final class BallHypothesis {
  /** The sightings that a noisy sensor must give of a ball in a new place. */
  static final int BORNE_OUT = 3;

  /** As a share of its speed: what a ball in the air gains or loses against one that rolls. */
  private static final double FLIGHT_WOBBLE = 0.25;

  /** The position's random walk over a second, in metres, so that no estimate ever freezes. */
  private static final double CREEP = 0.004;

  /** A touch comes early between two pictures, since the first showed the ball within reach. */
  private static final double TOUCH_MOMENT = 0.25;

  private final MotionFilter motion;
  private double weight;
  private double seenAt;
  private int sightings;

  BallHypothesis(MotionFilter motion, double weight, double seenAt, int sightings) {
    this.motion = motion;
    this.weight = weight;
    this.seenAt = seenAt;
    this.sightings = sightings;
  }

  BallHypothesis branch(double share) {
    return new BallHypothesis(motion.copy(), weight * share, seenAt, sightings);
  }

  MotionFilter motion() {
    return motion;
  }

  double weight() {
    return weight;
  }

  void weigh(double factor) {
    weight *= factor;
  }

  double seenAt() {
    return seenAt;
  }

  boolean isBorneOut() {
    return sightings >= BORNE_OUT;
  }

  /** Counts a sighting; a {@code sure} one cannot be false. */
  void count(double time, boolean sure) {
    seenAt = time;
    sightings = sure ? BORNE_OUT : Math.min(BORNE_OUT, sightings + 1);
  }

  /** It takes two more sightings before it is believed. */
  void doubt() {
    sightings = Math.min(sightings, BORNE_OUT - 2);
  }

  void absorb(BallHypothesis other) {
    weight += other.weight;
    motion.blend(other.motion, other.weight / weight);
    sightings = Math.max(sightings, other.sightings);
  }

  /**
   * How much would be blurred by taking the two for one; infinite if their last sightings differ.
   */
  double distanceTo(BallHypothesis other) {
    if (seenAt != other.seenAt) {
      return Double.POSITIVE_INFINITY;
    }
    double own = Scalars.square(motion.speedSigma()) + 1e-3;
    double theirs = Scalars.square(other.motion.speedSigma()) + 1e-3;
    Vector speedGap = motion.velocity().minus(other.motion.velocity());
    return motion.error().surprise(motion.position().to(other.motion.position()))
        + (speedGap.dot(speedGap) + theirs) / own
        + own / theirs
        - 2;
  }

  /** Whether this hypothesis, from another source, should replace one of the same moment. */
  boolean outweighs(BallHypothesis other) {
    double error = motion.error().spread();
    double otherError = other.motion.error().spread();
    double gap = motion.position().distanceTo(other.motion.position());
    if (seenAt <= other.seenAt) {
      return error < 0.8 * otherError && gap < 3 * otherError;
    }
    double speedGap = motion.velocity().minus(other.motion.velocity()).length();
    return error < otherError
        || gap > 1.5 * (error + otherError)
        || speedGap > 3 * (motion.speedSigma() + other.motion.speedSigma());
  }

  void roll(BallModel model, double seconds, boolean flying) {
    if (seconds <= 0) {
      return;
    }
    Vector velocity = motion.velocity();
    double speed = velocity.length();
    double travel = model.travel(speed, seconds);
    double after = model.speedAfter(speed, seconds);
    // The slope is taken over the whole error, since a ball that seems to rest may be rolling.
    double more = Math.max(1e-3, motion.speedSigma());
    motion.carryErrors(
        (model.travel(speed + more, seconds) - travel) / more,
        (model.speedAfter(speed + more, seconds) - after) / more);
    motion.set(motion.position().plus(velocity.withLength(travel)), velocity.withLength(after));
    double wobble = model.wobble(speed) + (flying ? FLIGHT_WOBBLE * speed : 0);
    motion.jolt(wobble * wobble * seconds, seconds);
    motion.blur(Covariance.round(CREEP * Math.sqrt(seconds)), Covariance.ZERO);
  }

  /**
   * Rolls on while somebody plays it.
   *
   * @param keptSpeed the most that is left of its velocity
   * @param sigma of the velocity that the touch adds
   * @param lean how many of those to expect along +x, since players play towards the other goal
   */
  void play(BallModel model, double seconds, double keptSpeed, double sigma, double lean) {
    roll(model, seconds * TOUCH_MOMENT, false);
    double kept = Math.min(0.8, keptSpeed / (1e-3 + motion.velocity().length()));
    Vector lost = motion.velocity().times(seconds * (1 - kept));
    double timing = TOUCH_MOMENT * sigma * seconds;
    motion.blur(
        Covariance.oriented(lost, timing + TOUCH_MOMENT * lost.length(), timing), Covariance.ZERO);
    motion.strike(kept, new Vector(lean * sigma, 0), sigma);
    roll(model, seconds * (1 - TOUCH_MOMENT), false);
  }

  void push(Touch touch) {
    motion.set(motion.position(), motion.velocity().plus(touch.push()));
    motion.blur(Covariance.ZERO, Covariance.round(touch.sigma()));
  }
}
