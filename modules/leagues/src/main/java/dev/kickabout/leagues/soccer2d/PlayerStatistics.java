package dev.kickabout.leagues.soccer2d;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Counts what went wrong for players, and how long they thought. */
final class PlayerStatistics {
  /** Thinking times are kept in bins of 50 microseconds, up to one cycle. */
  private static final long BIN_NANOS = 50_000;

  private static final int BINS = 2000;
  private static final int MOST_ERROR_KINDS = 10;
  private static final double NANOS_PER_MILLI = 1e6;

  private final long[] thoughts = new long[BINS + 1];
  private final Set<String> errorKinds = new TreeSet<>();
  private long thinkingNanos;
  private int missed;
  private int errors;

  /** Counts cycles of play, of which only the last can have been answered. */
  void cycles(int count, boolean answered) {
    missed += answered ? count - 1 : count;
  }

  void error(String kind) {
    errors++;
    if (errorKinds.size() < MOST_ERROR_KINDS && kind.matches("\\w{1,80}")) {
      errorKinds.add(kind);
    }
  }

  void thought(long nanos) {
    thoughts[(int) Math.min(BINS, nanos / BIN_NANOS)]++;
    thinkingNanos += nanos;
  }

  void add(PlayerStatistics other) {
    Arrays.setAll(thoughts, bin -> thoughts[bin] + other.thoughts[bin]);
    errorKinds.addAll(other.errorKinds);
    thinkingNanos += other.thinkingNanos;
    missed += other.missed;
    errors += other.errors;
  }

  int missed() {
    return missed;
  }

  int errors() {
    return errors;
  }

  List<String> errorKinds() {
    return List.copyOf(errorKinds);
  }

  double meanMillis() {
    return thinkingNanos / NANOS_PER_MILLI / Math.max(1, Arrays.stream(thoughts).sum());
  }

  /** The time within which this share of all thoughts was done. */
  double millisFor(double share) {
    double left = share * Arrays.stream(thoughts).sum();
    int bin = 0;
    while (left > 0 && bin <= BINS) {
      left -= thoughts[bin++];
    }
    return bin * BIN_NANOS / NANOS_PER_MILLI;
  }
}
