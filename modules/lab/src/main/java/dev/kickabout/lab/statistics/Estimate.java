package dev.kickabout.lab.statistics;

import dev.kickabout.game.geometry.Scalars;
import java.util.Arrays;
import java.util.Locale;
import org.hipparchus.analysis.UnivariateFunction;
import org.hipparchus.analysis.solvers.BrentSolver;
import org.hipparchus.distribution.continuous.BetaDistribution;
import org.hipparchus.distribution.continuous.TDistribution;
import org.hipparchus.special.Beta;
import org.hipparchus.stat.descriptive.StreamingStatistics;
import org.jspecify.annotations.Nullable;

/** A figure with its 95% confidence interval; the bounds are null where the data give none. */
public record Estimate(double value, @Nullable Double low, @Nullable Double high) {
  /** For whoever reads a report. */
  public static final String MEANING =
      "In brackets is the 95% interval: the long-run values that these results fit. It narrows with more runs, and misses the true value once in twenty times.";

  static final double RISK = 0.05;

  private static final double EDGE = 1e-15;
  private static final int MOST_STEPS = 500;

  /**
   * A share of successes, with the exact interval (Clopper and Pearson 1934), which agrees with the
   * sign test.
   */
  public static Estimate share(int successes, int trials) {
    if (trials == 0) {
      return new Estimate(0, null, null);
    }
    int failures = trials - successes;
    return new Estimate(
        (double) successes / trials,
        successes == 0
            ? 0
            : new BetaDistribution(successes, failures + 1).inverseCumulativeProbability(RISK / 2),
        failures == 0
            ? 1
            : new BetaDistribution(successes + 1, failures)
                .inverseCumulativeProbability(1 - RISK / 2));
  }

  /**
   * A share with the interval that holds however often it is looked at: the rates that {@link
   * Verdict#soFar} would not reject.
   */
  public static Estimate shareSoFar(int successes, int trials) {
    if (trials == 0) {
      return new Estimate(0, null, null);
    }
    int failures = trials - successes;
    double share = (double) successes / trials;
    UnivariateFunction excess =
        rate ->
            Beta.logBeta(successes + 1, failures + 1)
                - successes * Math.log(rate)
                - failures * Math.log1p(-rate)
                + Math.log(RISK);
    double inside = Scalars.clamp(share, EDGE, 1 - EDGE);
    return new Estimate(
        share,
        successes == 0 ? 0 : new BrentSolver().solve(MOST_STEPS, excess, EDGE, inside),
        failures == 0 ? 1 : new BrentSolver().solve(MOST_STEPS, excess, inside, 1 - EDGE));
  }

  /** Whether its interval leaves a value out. */
  public boolean excludes(double other) {
    return low != null && high != null && (other < low || other > high);
  }

  /**
   * A mean in goals, with Student's interval. Its spread counts two more results, a goal above and
   * a goal below the mean (after Agresti and Coull 1998), since a few like results prove no
   * certainty.
   */
  public static Estimate mean(double[] values) {
    StreamingStatistics summary = new StreamingStatistics();
    Arrays.stream(values).forEach(summary::addValue);
    if (values.length < 2) {
      return new Estimate(values.length == 0 ? 0 : values[0], null, null);
    }
    double margin =
        new TDistribution(values.length - 1).inverseCumulativeProbability(1 - RISK / 2)
            * Math.sqrt((summary.getVariance() * (values.length - 1) + 2) / (values.length + 1))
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
