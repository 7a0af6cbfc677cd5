package dev.kickabout.agent.internal.options;

import org.hipparchus.util.FastMath;

/** Chances from margins. */
final class Odds {
  /** Makes the logistic curve fit the normal distribution's. */
  private static final double NORMAL = 1.7;

  private Odds() {}

  /** The chance that a margin with a normal error is really positive. */
  static double positive(double margin, double sigma) {
    return 1 / (1 + FastMath.exp(-NORMAL * margin / sigma));
  }
}
