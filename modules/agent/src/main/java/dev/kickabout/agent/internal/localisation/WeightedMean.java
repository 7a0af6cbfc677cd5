package dev.kickabout.agent.internal.localisation;

import dev.kickabout.agent.internal.estimation.PoseMeasurement;
import java.util.ArrayList;
import java.util.List;

/**
 * The mean of many measurements of the pose, each weighted by its inverse variance (Little Green
 * BATS, section 2.2). The paper's spheres know their heading; here it is a third unknown.
 */
final class WeightedMean {
  private static final int SIZE = 3;

  /** The summed weights, and in a last column the summed weighted residuals. */
  private final double[][] sums = new double[SIZE][SIZE + 1];

  void add(PoseMeasurement row) {
    double[] weights = row.weights();
    for (int one = 0; one < SIZE; one++) {
      double weight = weights[one] / row.variance();
      for (int other = 0; other < SIZE; other++) {
        sums[one][other] += weight * weights[other];
      }
      sums[one][SIZE] += weight * row.residual();
    }
  }

  /**
   * The mean as independent measurements for the Kalman filter: three, or fewer where the marks
   * leave the pose open, as a single one does. This uses the sums up.
   */
  List<PoseMeasurement> rows() {
    double negligible = 1e-12 * (sums[0][0] + sums[1][1] + sums[2][2]);
    List<PoseMeasurement> rows = new ArrayList<>(SIZE);
    for (int pivot = 0; pivot < SIZE; pivot++) {
      double[] row = sums[pivot];
      double weight = row[pivot];
      if (weight <= negligible) {
        continue;
      }
      rows.add(
          new PoseMeasurement(
              row[0] / weight, row[1] / weight, row[2] / weight, row[SIZE] / weight, 1 / weight));
      for (int below = pivot + 1; below < SIZE; below++) {
        double factor = sums[below][pivot] / weight;
        for (int column = 0; column <= SIZE; column++) {
          sums[below][column] -= factor * row[column];
        }
      }
    }
    return rows;
  }
}
