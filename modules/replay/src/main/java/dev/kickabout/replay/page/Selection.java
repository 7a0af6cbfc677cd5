package dev.kickabout.replay.page;

import java.util.List;

/**
 * Whose minds go into a page, and over which time.
 *
 * @param players by their {@link RecordedSeat#label}; with none, those who touched the ball most
 */
public record Selection(List<String> players, double from, double to) {
  /** As many players as fit, from start to end. */
  public static final Selection DEFAULT =
      new Selection(List.of(), Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
}
