package dev.kickabout.agent.internal.estimation;

import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A Kalman filter over the player's pose, the biases of its odometry, and any landmarks that are
 * mapped along with them.
 *
 * <p>With landmarks it is the invariant filter of Barrau and Bonnabel (2015), written in plain
 * coordinates. The ordinary extended filter comes to believe that it knows its heading in R, which
 * no landmark of its own mapping can tell it, and then fails to recognise them.
 */
public final class PoseFilter {
  public static final int NO_SLOT = -1;

  /** A correction costs the square of this. */
  private static final int MOST_LANDMARKS = 32;

  private static final int X = 0;
  private static final int Y = 1;
  private static final int HEADING = 2;
  private static final int STRIDE_BIAS = 3;
  private static final int TURN_BIAS = 4;
  private static final int VEER = 5;
  private static final int OWN = 6;

  /** Of a stride's length and of a turn as shares, and of the veer in radians a metre. */
  private static final double[] BIAS_SIGMAS = {0.08, 0.08, 0.05};

  /** The variance that each bias gains over a metre or a radian, as the ground changes. */
  private static final double BIAS_WANDER = 2e-5;

  private static final double MOST_BIAS = 0.5;

  /** Errors that last for several strides add up to at least this share of each. */
  private static final double SLIP = 0.018;

  private Gaussian state;
  private @Nullable SensorPose viewpoint;

  /** Exactly at the origin of R. */
  public PoseFilter() {
    state = new Gaussian(OWN, OWN);
    forgetBiases();
  }

  private PoseFilter(Gaussian state) {
    this.state = state;
  }

  public PoseFilter copy() {
    return new PoseFilter(state.first(state.size(), state.size()));
  }

  public PoseFilter withoutLandmarks() {
    return new PoseFilter(state.first(OWN, OWN));
  }

  /** The distribution of x, y and heading alone. */
  public Gaussian marginal() {
    return state.first(3, 3);
  }

  public Pose pose() {
    return viewpoint().pose();
  }

  public SensorPose viewpoint() {
    if (viewpoint == null) {
      double heading = Angles.wrap(state.mean(HEADING));
      viewpoint =
          new SensorPose(
              new Pose(point(X), heading),
              Vector.polar(1, heading),
              state.block(X),
              state.covariance(HEADING, HEADING));
    }
    return viewpoint;
  }

  /** Forgets where the player was. */
  public void place(Pose pose, double positionSigma, double headingSigma) {
    state.reset(HEADING, pose.heading(), headingSigma * headingSigma);
    place(pose.position(), positionSigma);
  }

  /** Forgets where the player stood, but not where it faced. */
  public void place(FieldPoint position, double sigma) {
    state.reset(X, position.x(), sigma * sigma);
    state.reset(Y, position.y(), sigma * sigma);
    viewpoint = null;
  }

  void forgetBiases() {
    for (int bias = 0; bias < BIAS_SIGMAS.length; bias++) {
      state.reset(STRIDE_BIAS + bias, 0, Scalars.square(BIAS_SIGMAS[bias]));
    }
  }

  /** The same place on a pitch, with the ends taken the other way round. */
  public void mirror() {
    state.setMean(HEADING, state.mean(HEADING) + Math.PI);
    for (int axis = X; axis <= Y; axis++) {
      state.setMean(axis, -state.mean(axis));
      state.scale(axis, -1);
    }
    viewpoint = null;
  }

  public void move(OdometryStep stride) {
    Vector step = viewpoint().toField(stride.step());
    double length = step.length();
    double stretch = 1 + bias(STRIDE_BIAS);
    double turn = stride.turn() * (1 + bias(TURN_BIAS)) + length * bias(VEER);
    state.setMean(X, state.mean(X) + stretch * step.x());
    state.setMean(Y, state.mean(Y) + stretch * step.y());
    state.setMean(HEADING, Angles.wrap(state.mean(HEADING) + turn));
    state.mix(X, HEADING, -stretch * step.y());
    state.mix(Y, HEADING, stretch * step.x());
    state.mix(X, STRIDE_BIAS, step.x());
    state.mix(Y, STRIDE_BIAS, step.y());
    state.mix(HEADING, TURN_BIAS, stride.turn());
    state.mix(HEADING, VEER, length);
    state.addBlock(
        X, Covariance.round(Math.sqrt(stride.stepVariance() + Scalars.square(SLIP * length))));
    state.addCovariance(HEADING, HEADING, stride.turnVariance());
    state.addCovariance(STRIDE_BIAS, STRIDE_BIAS, BIAS_WANDER * length);
    state.addCovariance(TURN_BIAS, TURN_BIAS, BIAS_WANDER * Math.abs(turn));
    viewpoint = null;
  }

  public void jostle(double sigma) {
    state.addBlock(X, Covariance.round(sigma));
    viewpoint = null;
  }

  private double bias(int index) {
    return Scalars.clamp(state.mean(index), -MOST_BIAS, MOST_BIAS);
  }

  /** The variance of a weighted sum of x, y and heading. */
  public double variance(double... weights) {
    return state.variance(X, weights);
  }

  /** How a spot that is fixed in R should look. */
  public PredictedSighting expect(FieldPoint spot, Covariance itsError) {
    return PredictedSighting.of(viewpoint(), spot, NO_SLOT, errorAt(spot).plus(itsError));
  }

  /** How a landmark of this filter should look. */
  public PredictedSighting expect(int slot) {
    Vector way = point(X).to(point(slot));
    double xx = shared(slot, X, -way.y());
    double xy = shared(slot, Y, way.x()) + shared(slot + 1, X, -way.y());
    double yy = shared(slot + 1, Y, way.x());
    Covariance error =
        errorAt(point(slot)).plus(state.block(slot)).plus(new Covariance(-2 * xx, -xy, -2 * yy));
    return PredictedSighting.of(viewpoint(), point(slot), slot, error);
  }

  /** The error in R of a spot that is placed exactly from the robot. */
  public Covariance errorAt(FieldPoint spot) {
    Vector way = point(X).to(spot);
    double withHeadingX = shared(HEADING, X, -way.y());
    return new Covariance(
        shared(X, X, -way.y()) - way.y() * withHeadingX,
        shared(Y, X, -way.y()) + way.x() * withHeadingX,
        shared(Y, Y, way.x()) + way.x() * shared(HEADING, Y, way.x()));
  }

  /** The covariance of a number with one coordinate of a spot at a lever from the robot. */
  private double shared(int index, int axis, double lever) {
    return state.covariance(index, axis) + lever * state.covariance(index, HEADING);
  }

  /** Takes in a sight of a landmark or of a fixed spot. */
  public void correct(Residual residual) {
    PredictedSighting expected = residual.expected();
    double[] before = means();
    observe(expected, expected.ray(), 0, residual.gap().x(), residual.alongNoise(), before);
    Vector across = expected.ray().left();
    observe(
        expected, across, -expected.range(), residual.gap().y(), residual.acrossNoise(), before);
    settle(before);
  }

  /**
   * Takes in measurements of the pose alone.
   *
   * @return their squared Mahalanobis distance from the prediction
   */
  public double correct(List<PoseMeasurement> rows) {
    double[] before = means();
    double surprise = 0;
    for (PoseMeasurement row : rows) {
      double[] weights = row.weights();
      double left = row.residual() - moved(weights, before);
      surprise += left * left / state.observe(X, weights, left, row.variance());
    }
    settle(before);
    return surprise;
  }

  private void observe(
      PredictedSighting expected,
      Vector axis,
      double lever,
      double gap,
      double noise,
      double[] before) {
    double[] weights = new double[Math.max(3, expected.slot() + 2)];
    weights[X] = -axis.x();
    weights[Y] = -axis.y();
    weights[HEADING] = lever;
    if (expected.slot() != NO_SLOT) {
      weights[expected.slot()] = axis.x();
      weights[expected.slot() + 1] = axis.y();
    }
    state.observe(X, weights, gap - moved(weights, before), noise);
  }

  private double moved(double[] weights, double[] before) {
    double sum = 0;
    for (int index = 0; index < weights.length; index++) {
      sum += weights[index] * (state.mean(index) - before[index]);
    }
    return sum;
  }

  private double[] means() {
    double[] means = new double[state.size()];
    Arrays.setAll(means, state::mean);
    return means;
  }

  /** Moves each point along an arc as the heading turns, and its lever on the heading with it. */
  private void settle(double[] before) {
    viewpoint = null;
    if (state.size() == OWN) {
      return;
    }
    double half = (state.mean(HEADING) - before[HEADING]) / 2;
    Vector bend = Vector.polar(1 - half * half / 6, half);
    for (int slot = X; slot < state.size(); slot = slot == X ? OWN : slot + 2) {
      double straightX = state.mean(slot) - before[slot];
      double straightY = state.mean(slot + 1) - before[slot + 1];
      double x = bend.x() * straightX - bend.y() * straightY;
      double y = bend.y() * straightX + bend.x() * straightY;
      state.setMean(slot, before[slot] + x);
      state.setMean(slot + 1, before[slot + 1] + y);
      state.mix(slot, HEADING, -y);
      state.mix(slot + 1, HEADING, x);
    }
  }

  public FieldPoint point(int slot) {
    return new FieldPoint(state.mean(slot), state.mean(slot + 1));
  }

  public boolean isFull() {
    return state.size() == OWN + 2 * MOST_LANDMARKS;
  }

  /** Maps a landmark that was placed from the present pose, and gives its slot. */
  public int add(FieldPoint spot, Covariance relativeError) {
    if (state.size() == state.capacity()) {
      state = state.first(state.size(), state.size() + 8);
    }
    Vector way = point(X).to(spot);
    int slot = state.append(spot.x());
    state.append(spot.y());
    state.mix(slot, X, 1);
    state.mix(slot, HEADING, -way.y());
    state.mix(slot + 1, Y, 1);
    state.mix(slot + 1, HEADING, way.x());
    state.addBlock(slot, relativeError);
    return slot;
  }

  /** Drops a landmark, and gives the old slot of the one that takes its place. */
  public int remove(int slot) {
    state.remove(slot + 1);
    state.remove(slot);
    return state.size();
  }
}
