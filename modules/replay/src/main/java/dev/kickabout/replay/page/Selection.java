package dev.kickabout.replay.page;

import java.util.List;

/**
 * Whose minds go into a page, and over which time.
 *
 * @param players by their {@link dev.kickabout.replay.recording.RecordedSeat#label}; with none,
 *     those who touched the ball most
 */
public record Selection(List<String> players, double from, double to) {
  /** As many players as fit, from start to end. */
  public static final Selection DEFAULT =
      new Selection(List.of(), Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

  /** The same over a time that takes in another, given by its two ends. */
  Selection spanning(List<Double> span) {
    return new Selection(players, Math.min(from, span.get(0)), Math.max(to, span.get(1)));
  }
}
