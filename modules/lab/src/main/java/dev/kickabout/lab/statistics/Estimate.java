package dev.kickabout.lab.statistics;

import java.util.Arrays;
import java.util.Locale;
import org.hipparchus.distribution.continuous.TDistribution;
import org.hipparchus.stat.descriptive.StreamingStatistics;
import org.hipparchus.stat.interval.BinomialProportion;
import org.hipparchus.stat.interval.ConfidenceInterval;
import org.jspecify.annotations.Nullable;

/** A figure with its 95% confidence interval; the bounds are null where the data give none. */
public record Estimate(double value, @Nullable Double low, @Nullable Double high) {
  static final double RISK = 0.05;

  /** A share of successes, with Wilson's interval. */
  public static Estimate share(int successes, int trials) {
    if (trials == 0) {
      return new Estimate(0, null, null);
    }
    double share = (double) successes / trials;
    ConfidenceInterval interval =
        BinomialProportion.getWilsonScoreInterval(trials, share, 1 - RISK);
    return new Estimate(
        share, Math.max(0, interval.getLowerBound()), Math.min(1, interval.getUpperBound()));
  }

  /** A mean, with Student's interval. */
  public static Estimate mean(double[] values) {
    StreamingStatistics summary = new StreamingStatistics();
    Arrays.stream(values).forEach(summary::addValue);
    if (values.length < 2) {
      return new Estimate(values.length == 0 ? 0 : values[0], null, null);
    }
    double margin =
        new TDistribution(values.length - 1).inverseCumulativeProbability(1 - RISK / 2)
            * summary.getStandardDeviation()
            / Math.sqrt(values.length);
    // A running mean of whole goals can miss zero by a rounding error, and show as -0.00.
    double mean = summary.getSum() / values.length;
    return new Estimate(mean, mean - margin, mean + margin);
  }

  public String asPercent() {
    return text("%.0f%%", 100);
  }

  public String asSigned() {
    return text("%+.2f", 1);
  }

  private String text(String format, double scale) {
    String middle = String.format(Locale.ROOT, format, value * scale);
    return low == null || high == null
        ? middle
        : middle
            + String.format(
                Locale.ROOT, " (" + format + " to " + format + ")", low * scale, high * scale);
  }
}
