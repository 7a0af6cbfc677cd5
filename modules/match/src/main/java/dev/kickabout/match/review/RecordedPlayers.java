package dev.kickabout.match.review;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.agent.playbook.PlaybookFiles;
import dev.kickabout.bodies.Bodies;
import dev.kickabout.game.Player;
import dev.kickabout.game.Team;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.replay.page.PlayerSource;
import dev.kickabout.replay.recording.Header;
import dev.kickabout.replay.recording.RecordedSeat;
import dev.kickabout.replay.recording.Recording;
import dev.kickabout.replay.spectator.TeamRules;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** Makes recorded players again, from the recording's own playbook files or from others. */
public final class RecordedPlayers implements PlayerSource {
  private final Map<Team, Playbook> playbooks = new EnumMap<>(Team.class);
  private final Map<Team, Playbook> revived = new EnumMap<>(Team.class);

  /**
   * A team that is not given a playbook gets the recorded one, which loads no code. So only a
   * playbook that the user names can bring classes of its own. Either way the team is told the
   * rules that it was told then.
   */
  public RecordedPlayers(Optional<Playbook> ours, Optional<Playbook> theirs) {
    ours.ifPresent(playbook -> playbooks.put(Team.OURS, playbook));
    theirs.ifPresent(playbook -> playbooks.put(Team.THEIRS, playbook));
  }

  @Override
  public synchronized Player revive(Header header, RecordedSeat seat) {
    return playbook(header, seat.team()).player(seat.briefing(Bodies::named), seat.seed());
  }

  @Override
  public Optional<TeamRules> rules(Recording recording, Team team) {
    boolean seated = recording.seats().stream().anyMatch(seat -> seat.team() == team);
    return seated
        ? Optional.of(RecordedRules.of(playbook(recording.header(), team), recording, team))
        : Optional.empty();
  }

  /** The playbook of one of a recording's teams, with the rules that it was told. */
  public synchronized Playbook playbook(Header header, Team team) {
    return revived.computeIfAbsent(
        team,
        same ->
            Optional.ofNullable(playbooks.get(team))
                .map(named -> named.toldAs(files(header, team)))
                .orElseGet(() -> recorded(header, team)));
  }

  private static PlaybookFiles files(Header header, Team team) {
    Header.Side side = header.side(team).orElse(new Header.Side(team, "playbook", Map.of()));
    return new PlaybookFiles(side.name(), side.playbook());
  }

  private static Playbook recorded(Header header, Team team) {
    PlaybookFiles side = files(header, team);
    try {
      return Playbook.of(side);
    } catch (InputException refused) {
      throw new InputException(
          Place.of(side.name()),
          "the recorded playbook does not load ("
              + String.valueOf(refused.getMessage()).lines().findFirst().orElse("")
              + ")",
          "A recording holds no classes from lib/. Name the playbook's folder with "
              + (team == Team.OURS ? "--team." : "--opponent."));
    }
  }
}
