package dev.kickabout.leagues.bridge;

import dev.kickabout.game.geometry.Scalars;
import java.util.OptionalInt;

/**
 * Finds how many cycles late a robot follows its orders, by matching its turns to those ordered.
 */
final class LatencyEstimator {
  private static final int MOST_CYCLES = 10;
  private static final double MEMORY = 0.997;

  /**
   * The sum of squared changes in the ordered turn, in (rad/s)², that makes a match trustworthy.
   */
  private static final double ENOUGH = 15;

  private static final double LEAST_CORRELATION = 0.5;

  /** By how many cycles ago it was in force. */
  private final double[] ordered = new double[MOST_CYCLES + 1];

  private final double[] products = new double[MOST_CYCLES + 1];
  private final double[] squares = new double[MOST_CYCLES + 1];
  private double measuredSquares;
  private double stirred;

  /** Notes the turning speed that was ordered for one cycle, and the one that was counted in it. */
  void note(double orderedTurn, double measuredTurn) {
    stirred += Scalars.square(orderedTurn - ordered[0]);
    System.arraycopy(ordered, 0, ordered, 1, MOST_CYCLES);
    ordered[0] = orderedTurn;
    measuredSquares = MEMORY * measuredSquares + measuredTurn * measuredTurn;
    for (int lag = 0; lag <= MOST_CYCLES; lag++) {
      products[lag] = MEMORY * products[lag] + ordered[lag] * measuredTurn;
      squares[lag] = MEMORY * squares[lag] + ordered[lag] * ordered[lag];
    }
  }

  OptionalInt cycles() {
    int best = 0;
    for (int lag = 1; lag <= MOST_CYCLES; lag++) {
      best = correlation(lag) > correlation(best) ? lag : best;
    }
    return stirred > ENOUGH && correlation(best) > LEAST_CORRELATION
        ? OptionalInt.of(best)
        : OptionalInt.empty();
  }

  private double correlation(int lag) {
    return products[lag] / Math.sqrt(squares[lag] * measuredSquares + 1e-9);
  }
}
