package dev.kickabout.agent.internal.localisation;

import dev.kickabout.agent.internal.estimation.Gaussian;
import dev.kickabout.agent.internal.estimation.PoseFilter;
import dev.kickabout.agent.internal.estimation.PoseMeasurement;
import dev.kickabout.agent.internal.estimation.TruncatedNormal;
import java.util.ArrayList;
import java.util.List;

/**
 * Uses rounded readings as the hard bounds that they are.
 *
 * <p>Each bound cuts a slab out of the space of poses, and their overlap is much smaller than the
 * spread of a weighted mean. Expectation propagation (Minka 2001) finds the mean and covariance of
 * the predicted pose within that overlap.
 */
final class IntervalFit {
  private static final int SWEEPS = 3;

  /** The edges are blurred by this many metres, for the curve of a range's arc. */
  private static final double BLUR = 0.002;

  private final List<Bound> bounds = new ArrayList<>();

  /** A bound, and the normal measurement that stands in for it so far. */
  private static final class Bound {
    private final PoseMeasurement row;
    private final double[] weights;
    private final double slack;
    private double value;
    private double variance;

    Bound(PoseMeasurement row, double slack) {
      this.row = row;
      this.slack = slack;
      weights = row.weights();
      value = row.residual();
      variance = slack * slack / 3 + BLUR * BLUR;
    }

    void enter(Gaussian change, double sign) {
      if (Double.isFinite(variance)) {
        change.observe(0, weights, value - change.project(0, weights), sign * variance);
      }
    }

    void refit(Gaussian change) {
      enter(change, -1);
      double mean = change.project(0, weights);
      double spread = Math.max(0, change.variance(0, weights));
      double gap = row.residual() - mean;
      TruncatedNormal truncated =
          TruncatedNormal.of(gap - slack, gap + slack, spread + BLUR * BLUR);
      value = mean + truncated.residual();
      variance = truncated.spread() - spread;
      enter(change, 1);
    }
  }

  /** The truth lies within {@code slack} of the row's measurement. */
  void add(PoseMeasurement row, double slack) {
    bounds.add(new Bound(row, slack));
  }

  /** Adds to a mean the measurements that have the effect of all the bounds on this prediction. */
  void addTo(WeightedMean mean, PoseFilter prediction) {
    if (bounds.isEmpty()) {
      return;
    }
    Gaussian change = prediction.marginal();
    for (int index = 0; index < change.size(); index++) {
      change.setMean(index, 0);
    }
    bounds.forEach(bound -> bound.enter(change, 1));
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      bounds.forEach(bound -> bound.refit(change));
    }
    for (Bound bound : bounds) {
      if (Double.isFinite(bound.variance)) {
        PoseMeasurement row = bound.row;
        mean.add(new PoseMeasurement(row.x(), row.y(), row.heading(), bound.value, bound.variance));
      }
    }
  }
}
