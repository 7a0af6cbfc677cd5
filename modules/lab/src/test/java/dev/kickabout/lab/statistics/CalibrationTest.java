package dev.kickabout.lab.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CalibrationTest {
  private static final int SERIES = 2000;

  /** The share of simulated series that come to a verdict, with a third of the matches drawn. */
  private static double decided(double winShare, int matches, boolean stopEarly) {
    SplittableRandom random = new SplittableRandom(matches);
    int decided = 0;
    for (int series = 0; series < SERIES; series++) {
      int[] record = new int[2];
      boolean stopped = false;
      for (int match = 0; match < matches && !stopped; match++) {
        if (random.nextInt(3) > 0) {
          record[random.nextDouble() < winShare ? 0 : 1]++;
        }
        stopped = stopEarly && Verdict.soFar(record[0], record[1]) != Verdict.UNDECIDED;
      }
      decided +=
          stopped || (!stopEarly && Verdict.afterAll(record[0], record[1]) != Verdict.UNDECIDED)
              ? 1
              : 0;
    }
    return (double) decided / SERIES;
  }

  @ParameterizedTest
  @CsvSource({"20, false", "100, false", "100, true", "600, true"})
  void equalTeamsGetAVerdictAtMostOneTimeInTwenty(int matches, boolean stopEarly) {
    assertThat(decided(0.5, matches, stopEarly)).isBetween(0.005, 0.05);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aClearlyBetterTeamIsFound(boolean stopEarly) {
    assertThat(decided(0.8, 100, stopEarly)).isGreaterThan(0.95);
  }

  @Test
  void intervalsAgreeWithTheTextbook() {
    assertThat(Estimate.share(90, 100).low()).isCloseTo(0.8238, within(1e-4));
    assertThat(Estimate.mean(new double[] {1, 2, 3, 4, 5}).high())
        .isCloseTo(3 + 2.7764 * Math.sqrt(12.0 / 6 / 5), within(1e-3));
    assertThat(Estimate.mean(new double[] {1}).high()).isNull();
  }

  @Property(tries = 300, seed = "18")
  void aVerdictIsJustThatItsIntervalLeavesOutOneHalf(
      @ForAll @IntRange(max = 40) int wins, @ForAll @IntRange(max = 40) int losses) {
    assertThat(Estimate.share(wins, wins + losses).excludes(0.5))
        .isEqualTo(Verdict.afterAll(wins, losses) != Verdict.UNDECIDED);
    assertThat(Estimate.shareSoFar(wins, wins + losses).excludes(0.5))
        .isEqualTo(Verdict.soFar(wins, losses) != Verdict.UNDECIDED);
  }
}
