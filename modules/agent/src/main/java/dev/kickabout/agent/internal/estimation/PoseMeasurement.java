package dev.kickabout.agent.internal.estimation;

import dev.kickabout.game.geometry.Vector;

/**
 * One measurement that is linear in small changes of the pose.
 *
 * @param residual what was measured less what the pose predicts
 */
public record PoseMeasurement(
    double x, double y, double heading, double residual, double variance) {
  public double[] weights() {
    return new double[] {x, y, heading};
  }

  /** The range to a fixed spot. */
  public static PoseMeasurement along(Residual residual) {
    Vector ray = residual.expected().ray();
    return new PoseMeasurement(-ray.x(), -ray.y(), 0, residual.gap().x(), residual.alongNoise());
  }

  /** The bearing of a fixed spot, in metres across the ray. */
  public static PoseMeasurement across(Residual residual) {
    PredictedSighting expected = residual.expected();
    Vector ray = expected.ray();
    return new PoseMeasurement(
        ray.y(), -ray.x(), -expected.range(), residual.gap().y(), residual.acrossNoise());
  }
}
