package dev.kickabout.agent.world;

import dev.kickabout.game.geometry.Vector;

/**
 * One measurement that is linear in small changes of the pose.
 *
 * @param residual what was measured less what the pose predicts
 */
record PoseRow(double x, double y, double heading, double residual, double variance) {
  double[] weights() {
    return new double[] {x, y, heading};
  }

  /** The range to a fixed spot. */
  static PoseRow along(Residual residual) {
    Vector ray = residual.expected().ray();
    return new PoseRow(-ray.x(), -ray.y(), 0, residual.gap().x(), residual.alongNoise());
  }

  /** The bearing of a fixed spot, in metres across the ray. */
  static PoseRow across(Residual residual) {
    Expected expected = residual.expected();
    Vector ray = expected.ray();
    return new PoseRow(
        ray.y(), -ray.x(), -expected.range(), residual.gap().y(), residual.acrossNoise());
  }
}
