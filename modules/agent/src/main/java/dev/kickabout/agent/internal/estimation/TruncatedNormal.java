package dev.kickabout.agent.internal.estimation;

import dev.kickabout.game.geometry.Scalars;
import org.hipparchus.util.FastMath;

/**
 * What a normal variable learns from lying between two bounds, as the measurement that would move
 * its mean and variance by as much.
 *
 * @param chance of lying between the bounds
 * @param residual of that measurement
 * @param spread the variance of that residual; infinite where the bounds say nothing new
 */
public record TruncatedNormal(double chance, double residual, double spread) {
  private static final double FAR = 4;
  private static final TruncatedNormal NO_NEWS =
      new TruncatedNormal(1, 0, Double.POSITIVE_INFINITY);

  /** The bounds are counted from the variable's mean. */
  public static TruncatedNormal of(double least, double most, double variance) {
    double sigma = Math.sqrt(variance);
    double low = least / sigma;
    double high = most / sigma;
    if (low < -FAR && high > FAR) {
      return NO_NEWS;
    }
    if (high - low < 0.5) {
      double middle = (least + most) / 2;
      double spread = variance + Scalars.square(most - least) / 12;
      double root = Math.sqrt(spread);
      return new TruncatedNormal(density(middle / root) * (most - least) / root, middle, spread);
    }
    if (low > FAR || high < -FAR) {
      double edge = low > 0 ? low : high;
      return new TruncatedNormal(
          density(edge) / Math.abs(edge), (edge + 2 / edge) * sigma, variance * 1.05);
    }
    double atLow = density(low);
    double atHigh = density(high);
    double chance = below(high, atHigh) - below(low, atLow);
    double pull = (atLow - atHigh) / chance;
    double shrink = Math.min(0.999, pull * pull - (low * atLow - high * atHigh) / chance);
    return shrink < 1e-4
        ? NO_NEWS
        : new TruncatedNormal(chance, sigma * pull / shrink, variance / shrink);
  }

  boolean isNews() {
    return Double.isFinite(spread);
  }

  static double density(double z) {
    return FastMath.exp(-z * z / 2) / Math.sqrt(2 * Math.PI);
  }

  /** The normal distribution function, from the density there (Abramowitz and Stegun, 26.2.17). */
  private static double below(double z, double density) {
    double t = 1 / (1 + 0.2316419 * Math.abs(z));
    double series =
        0.319381530 + t * (-0.356563782 + t * (1.781477937 + t * (-1.821255978 + t * 1.330274429)));
    double tail = density * t * series;
    return z < 0 ? tail : 1 - tail;
  }
}
