package dev.kickabout.agent.internal.estimation;

import dev.kickabout.game.geometry.Covariance;
import java.util.Arrays;

/** A normal distribution over a few numbers, with the steps that Kalman filters are made of. */
public final class Gaussian {
  private final int capacity;
  private final double[] mean;
  private final double[] covariance;
  private final double[] gain;
  private int size;

  Gaussian(int size, int capacity) {
    this.size = size;
    this.capacity = capacity;
    mean = new double[capacity];
    covariance = new double[capacity * capacity];
    gain = new double[capacity];
  }

  /** The marginal of the first {@code count} numbers, with room for {@code room} in all. */
  Gaussian first(int count, int room) {
    Gaussian copy = new Gaussian(count, room);
    System.arraycopy(mean, 0, copy.mean, 0, count);
    for (int row = 0; row < count; row++) {
      System.arraycopy(covariance, row * capacity, copy.covariance, row * room, count);
    }
    return copy;
  }

  public int size() {
    return size;
  }

  int capacity() {
    return capacity;
  }

  double mean(int index) {
    return mean[index];
  }

  public void setMean(int index, double value) {
    mean[index] = value;
  }

  double covariance(int one, int other) {
    return covariance[one * capacity + other];
  }

  /** Of two neighbouring numbers. */
  Covariance block(int index) {
    return new Covariance(
        covariance(index, index), covariance(index, index + 1), covariance(index + 1, index + 1));
  }

  void addCovariance(int one, int other, double amount) {
    covariance[one * capacity + other] += amount;
    covariance[other * capacity + one] = covariance[one * capacity + other];
  }

  void addBlock(int index, Covariance noise) {
    addCovariance(index, index, noise.xx());
    addCovariance(index, index + 1, noise.xy());
    addCovariance(index + 1, index + 1, noise.yy());
  }

  /** Makes a number independent of the rest. */
  void reset(int index, double value, double variance) {
    mean[index] = value;
    for (int other = 0; other < size; other++) {
      covariance[index * capacity + other] = 0;
      covariance[other * capacity + index] = 0;
    }
    covariance[index * capacity + index] = variance;
  }

  /** Adds an exact number at the end, and gives its index. */
  int append(double value) {
    reset(size++, value, 0);
    return size - 1;
  }

  /** Drops a number; the last one takes its index. */
  void remove(int index) {
    int last = size - 1;
    if (index != last) {
      reset(index, mean[last], 0);
      mix(index, last, 1);
    }
    size--;
  }

  /** The error of {@code target} gains {@code factor} times that of {@code source}. */
  void mix(int target, int source, double factor) {
    if (factor == 0) {
      return;
    }
    for (int column = 0; column < size; column++) {
      covariance[target * capacity + column] += factor * covariance[source * capacity + column];
    }
    for (int row = 0; row < size; row++) {
      covariance[row * capacity + target] += factor * covariance[row * capacity + source];
    }
  }

  /** The error of one number is multiplied. */
  void scale(int index, double factor) {
    mix(index, index, factor - 1);
  }

  /** Becomes the normal that has the mean and covariance of a mixture with another. */
  void blend(Gaussian other, double share) {
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        double apart = (other.mean[row] - mean[row]) * (other.mean[column] - mean[column]);
        covariance[row * capacity + column] +=
            share * (other.covariance(row, column) - covariance(row, column) + (1 - share) * apart);
      }
    }
    for (int row = 0; row < size; row++) {
      mean[row] += share * (other.mean[row] - mean[row]);
    }
  }

  /** The weighted sum of the means from index {@code first} on. */
  public double project(int first, double... weights) {
    double sum = 0;
    for (int index = 0; index < weights.length; index++) {
      sum += weights[index] * mean[first + index];
    }
    return sum;
  }

  /** The variance of that sum. */
  public double variance(int first, double... weights) {
    double sum = 0;
    for (int row = 0; row < weights.length; row++) {
      for (int column = 0; column < weights.length; column++) {
        sum += weights[row] * weights[column] * covariance(first + row, first + column);
      }
    }
    return sum;
  }

  /**
   * Conditions on a measurement of a weighted sum of the numbers from index {@code first} on.
   *
   * @param residual the measurement less what the mean predicts
   * @param noise its variance; a negative one takes an earlier measurement back
   * @return the variance that the residual was expected to have
   */
  public double observe(int first, double[] weights, double residual, double noise) {
    Arrays.fill(gain, 0, size, 0);
    for (int index = 0; index < weights.length; index++) {
      double weight = weights[index];
      int row = (first + index) * capacity;
      for (int column = 0; weight != 0 && column < size; column++) {
        gain[column] += weight * covariance[row + column];
      }
    }
    double spread = noise;
    for (int index = 0; index < weights.length; index++) {
      spread += weights[index] * gain[first + index];
    }
    double precision = 1 / spread;
    for (int row = 0; row < size; row++) {
      double own = gain[row];
      mean[row] += own * precision * residual;
      for (int column = 0; column < size; column++) {
        covariance[row * capacity + column] -= own * gain[column] * precision;
      }
    }
    return spread;
  }
}
