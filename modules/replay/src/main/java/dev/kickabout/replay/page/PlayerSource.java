package dev.kickabout.replay.page;

import dev.kickabout.game.Player;
import dev.kickabout.game.Team;
import dev.kickabout.replay.recording.Header;
import dev.kickabout.replay.recording.RecordedSeat;
import dev.kickabout.replay.recording.Recording;
import dev.kickabout.replay.spectator.TeamRules;
import java.util.Optional;

/** Makes recorded players again, so that the page can show how they came to their decisions. */
public interface PlayerSource {
  /**
   * The seat's player, as it was before its first percept.
   *
   * @throws dev.kickabout.game.input.InputException if it cannot be made; the page shows the
   *     message
   */
  Player revive(Header header, RecordedSeat seat);

  /**
   * The rules that a recorded team played by, if it had any playbook.
   *
   * @throws dev.kickabout.game.input.InputException as {@link #revive} does
   */
  default Optional<TeamRules> rules(Recording recording, Team team) {
    return Optional.empty();
  }
}
