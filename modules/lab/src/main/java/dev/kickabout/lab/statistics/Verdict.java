package dev.kickabout.lab.statistics;

import org.hipparchus.special.Beta;
import org.hipparchus.stat.inference.AlternativeHypothesis;
import org.hipparchus.stat.inference.BinomialTest;

/**
 * Whether a team wins more than half of its decided matches against another. Between equal teams,
 * each test gives a verdict other than {@link #UNDECIDED} at most one time in twenty.
 */
public enum Verdict {
  BETTER,
  WORSE,
  UNDECIDED;

  /** The exact sign test, for a number of matches that was fixed beforehand. */
  public static Verdict afterAll(int wins, int losses) {
    return of(
        wins + losses > 0
            && new BinomialTest()
                    .binomialTest(wins + losses, wins, 0.5, AlternativeHypothesis.TWO_SIDED)
                <= Estimate.RISK,
        wins,
        losses);
  }

  /**
   * A test that may be looked at after every match (Robbins 1970): the likelihood ratio of a
   * uniform prior on the win rate against one half is a martingale between equals, so by Ville's
   * inequality it ever reaches 20 with a chance of at most 5%.
   */
  public static Verdict soFar(int wins, int losses) {
    return of(
        Beta.logBeta(wins + 1, losses + 1) + (wins + losses) * Math.log(2)
            >= -Math.log(Estimate.RISK),
        wins,
        losses);
  }

  private static Verdict of(boolean significant, int wins, int losses) {
    return !significant ? UNDECIDED : wins > losses ? BETTER : WORSE;
  }
}
