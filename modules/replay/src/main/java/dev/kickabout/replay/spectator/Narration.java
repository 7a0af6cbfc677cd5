package dev.kickabout.replay.spectator;

import dev.kickabout.game.GameState;
import dev.kickabout.game.Team;
import dev.kickabout.game.input.Times;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.replay.recording.Header;
import dev.kickabout.replay.recording.Recording;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/**
 * How an account names teams, players and times.
 *
 * @param side the team of the truth that is "us"
 * @param clubs each team's name, where neither is ours, as in a server's log
 * @param countsCycles whether the league counts in the 2D server's cycles
 */
public record Narration(Team side, Map<Team, String> clubs, boolean countsCycles) {
  public static final double CYCLE_SECONDS = 0.1;

  public static Narration of(Optional<Pitch> pitch) {
    return new Narration(
        Team.OURS, Map.of(), pitch.filter(known -> known.name().equals("soccer-2d")).isPresent());
  }

  public static Narration of(Recording recording, Team side) {
    Map<Team, String> clubs =
        recording.header().sides().stream()
            .filter(club -> club.playbook().isEmpty())
            .collect(Collectors.toMap(Header.Side::team, Header.Side::name));
    return new Narration(side, clubs, of(recording.pitch()).countsCycles());
  }

  String club(Team team) {
    return clubs.getOrDefault(team, team == side ? "us" : "them");
  }

  String owner(Team team) {
    return clubs.containsKey(team) ? clubs.get(team) + "'s" : team == side ? "our" : "their";
  }

  String player(Team team, int shirt) {
    return shirt == 0 ? club(team) : owner(team) + " " + shirt;
  }

  /** As in "goal! 1-0". */
  String scored(String what, Team team, GameState game) {
    String score =
        side == Team.OURS ? game.ours() + "-" + game.theirs() : game.theirs() + "-" + game.ours();
    return what
        + (clubs.containsKey(team)
            ? " for " + club(team) + "; "
            : team == side ? "! " : " against us; ")
        + score;
  }

  /** The server's cycle at a time on the referee's clock, if the league has cycles. */
  public OptionalLong cycle(double clock) {
    return countsCycles ? OptionalLong.of(Math.round(clock / CYCLE_SECONDS)) : OptionalLong.empty();
  }

  /** As in "1:11.6 (cycle 663)". */
  public String stamp(double time, double clock) {
    return Times.text(time) + (countsCycles ? " (cycle " + cycle(clock).getAsLong() + ")" : "");
  }
}
