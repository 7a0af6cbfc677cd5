package dev.kickabout.match.review;

import dev.kickabout.game.Player;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.sketch.Sketch;
import dev.kickabout.replay.page.PlayerSource;
import dev.kickabout.replay.recording.Choice;
import dev.kickabout.replay.recording.RecordedSeat;
import dev.kickabout.replay.recording.Recording;
import dev.kickabout.replay.recording.Track;
import java.util.List;
import java.util.Optional;

/**
 * How deciding again from a recording's percepts came out.
 *
 * @param decisions how many came out the same, over all players
 * @param first the earliest that did not
 */
public record ReplayCheck(int players, long decisions, Optional<Departure> first) {
  /**
   * A decision that differs from the recorded one.
   *
   * @param player as {@link RecordedSeat#label} names it
   * @param cycle counts the player's percepts from 0
   */
  public record Departure(String player, int cycle, double time, String difference) {}

  /** Replays each seat until it departs from the recording, or another has departed sooner. */
  public static ReplayCheck of(
      Recording recording, List<RecordedSeat> seats, PlayerSource playerSource) {
    long same = 0;
    Optional<Departure> first = Optional.empty();
    for (RecordedSeat seat : seats) {
      Player player = playerSource.revive(recording.header(), seat);
      Track<Percept> percepts = recording.percepts(seat);
      Track<Choice> choices = recording.choices(seat);
      for (int cycle = 0; percepts.hasNext() && comesBefore(choices, first); cycle++) {
        Choice recorded = choices.next();

        Optional<String> difference =
            recorded.difference(player.step(percepts.next(), Sketch.NONE));
        if (difference.isPresent()) {
          first =
              Optional.of(new Departure(seat.label(), cycle, recorded.time(), difference.get()));
        } else {
          same++;
        }
      }
    }
    return new ReplayCheck(seats.size(), same, first);
  }

  private static boolean comesBefore(Track<Choice> choices, Optional<Departure> first) {
    return choices.hasNext()
        && choices.peek().time() < first.map(Departure::time).orElse(Double.POSITIVE_INFINITY);
  }
}
