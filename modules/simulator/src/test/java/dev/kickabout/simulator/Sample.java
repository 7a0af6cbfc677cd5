package dev.kickabout.simulator;

/** Measurements, with their mean and spread. */
final class Sample {
  private int count;
  private double sum;
  private double squares;

  void add(double value) {
    count++;
    sum += value;
    squares += value * value;
  }

  int count() {
    return count;
  }

  double mean() {
    return sum / count;
  }

  double sigma() {
    return Math.sqrt(squares / count - mean() * mean());
  }
}
