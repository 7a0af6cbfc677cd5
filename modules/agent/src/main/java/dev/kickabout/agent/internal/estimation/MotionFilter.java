package dev.kickabout.agent.internal.estimation;

import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.percept.SightingError;

/** A Kalman filter over the position and velocity of something that moves, in R. */
public final class MotionFilter {
  private static final int POSITION = 0;
  private static final int VELOCITY = 2;
  private static final int SIZE = 4;

  private final Gaussian state;

  public MotionFilter(FieldPoint position, Covariance error, Vector velocity, double speedSigma) {
    state = new Gaussian(SIZE, SIZE);
    set(position, velocity);
    blur(error, Covariance.round(speedSigma));
  }

  private MotionFilter(Gaussian state) {
    this.state = state;
  }

  public MotionFilter copy() {
    return new MotionFilter(state.first(SIZE, SIZE));
  }

  public FieldPoint position() {
    return new FieldPoint(state.mean(POSITION), state.mean(POSITION + 1));
  }

  public Vector velocity() {
    return new Vector(state.mean(VELOCITY), state.mean(VELOCITY + 1));
  }

  public Covariance error() {
    return state.block(POSITION);
  }

  /** On each axis. */
  public double speedSigma() {
    return state.block(VELOCITY).spread() / Math.sqrt(2);
  }

  public void set(FieldPoint position, Vector velocity) {
    state.setMean(POSITION, position.x());
    state.setMean(POSITION + 1, position.y());
    state.setMean(VELOCITY, velocity.x());
    state.setMean(VELOCITY + 1, velocity.y());
  }

  public void blend(MotionFilter other, double share) {
    state.blend(other.state, share);
  }

  public void blur(Covariance ofPosition, Covariance ofVelocity) {
    state.addBlock(POSITION, ofPosition);
    state.addBlock(VELOCITY, ofVelocity);
  }

  /** An error of velocity moves the position by {@code reach} times itself, and then decays. */
  public void carryErrors(double reach, double decay) {
    for (int axis = 0; axis < 2; axis++) {
      state.mix(POSITION + axis, VELOCITY + axis, reach);
      state.scale(VELOCITY + axis, decay);
    }
  }

  /** The velocity changed by a random amount, at some moment within the last {@code seconds}. */
  public void jolt(double variance, double seconds) {
    for (int axis = 0; axis < 2; axis++) {
      state.addCovariance(POSITION + axis, POSITION + axis, variance * seconds * seconds / 2);
      state.addCovariance(POSITION + axis, VELOCITY + axis, variance * seconds * 2 / 3);
      state.addCovariance(VELOCITY + axis, VELOCITY + axis, variance);
    }
  }

  /** The velocity is replaced by an unknown one, of which only a share of the old remains. */
  public void strike(double kept, Vector added, double sigma) {
    set(position(), velocity().times(kept).plus(added));
    state.scale(VELOCITY, kept);
    state.scale(VELOCITY + 1, kept);
    state.addBlock(VELOCITY, Covariance.round(sigma));
  }

  public void shift(PoseCorrection shift) {
    double turn = shift.turn();
    set(shift.of(position()), velocity().rotated(turn));
    if (Math.abs(turn) > 0.2) {
      Covariance error = error().rotated(turn);
      double speedVariance = Scalars.square(speedSigma());
      for (int index = 0; index < SIZE; index++) {
        state.reset(index, state.mean(index), index < VELOCITY ? 0 : speedVariance);
      }
      state.addBlock(POSITION, error);
    }
  }

  /** Takes in where a sight puts it, and gives the density of that for each square metre. */
  public double see(RangeBearing sight, SensorPose from, double poseShare) {
    Vector ray = from.toField(sight.ray());
    Vector across = ray.left();
    FieldPoint seen = from.place(sight);
    double poseAlong = poseShare * from.positionVariance();
    double poseAcross =
        poseAlong + poseShare * from.headingVariance() * Scalars.square(sight.range());
    SightingError.Interval bounds = sight.bounds();
    if (bounds != null) {
      return within(across, seen, bounds.bearingSlack() * sight.range(), poseAcross)
          * within(ray, seen, (bounds.mostRange() - bounds.leastRange()) / 2, poseAlong);
    }
    double expectedRange = from.position().distanceTo(position());
    double along = sight.alongVarianceAt(expectedRange, state.variance(POSITION, ray.x(), ray.y()));
    double sideways = sight.acrossVariance() * along / sight.alongVariance();
    return observe(POSITION, across, across.dot(position().to(seen)), sideways + poseAcross)
        * observe(POSITION, ray, ray.dot(position().to(seen)), along + poseAlong);
  }

  /** Takes in a seen velocity, and gives its density. */
  public double see(Sighting.Motion motion, SensorPose from) {
    Covariance error = motion.error().plus(Covariance.round(1e-3));
    Vector seen = from.toField(motion.velocity());
    // Along these two axes the errors are independent.
    Vector first = from.forward();
    Vector second = from.toField(new Vector(-error.xy() / error.xx(), 1));
    return observe(VELOCITY, first, first.dot(seen.minus(velocity())), error.xx())
        * observe(
            VELOCITY, second, second.dot(seen.minus(velocity())), error.determinant() / error.xx());
  }

  private double observe(int part, Vector axis, double residual, double noise) {
    double sigma =
        Math.sqrt(state.observe(part, new double[] {axis.x(), axis.y()}, residual, noise));
    return TruncatedNormal.density(residual / sigma) / sigma;
  }

  private double within(Vector axis, FieldPoint seen, double slack, double noise) {
    double[] weights = {axis.x(), axis.y()};
    double variance = state.variance(POSITION, weights);
    double gap = axis.dot(position().to(seen));
    double half = Math.max(slack, 1e-3);
    TruncatedNormal truncated = TruncatedNormal.of(gap - half, gap + half, variance + noise + 1e-6);
    if (truncated.isNews()) {
      state.observe(POSITION, weights, truncated.residual(), truncated.spread() - variance);
    }
    return truncated.chance() / (2 * half);
  }
}
