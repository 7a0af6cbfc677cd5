package dev.kickabout.replay.spectator;

import dev.kickabout.game.Team;
import dev.kickabout.game.truth.Event;
import dev.kickabout.replay.recording.Header;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The penalties that each team scored after a draw. */
public record ShootOutScore(int ours, int theirs) {
  public static final String SCORED = "scored";
  public static final String MISSED = "missed";

  ShootOutScore after(Event penalty) {
    int goals = penalty.detail().equals(SCORED) ? 1 : 0;
    return penalty.team() == Team.OURS
        ? new ShootOutScore(ours + goals, theirs)
        : new ShootOutScore(ours, theirs + goals);
  }

  /** The name of the team that scored more. The server does not log the toss of a coin. */
  public Optional<String> winner(Header header) {
    return ours == theirs
        ? Optional.empty()
        : header.side(ours > theirs ? Team.OURS : Team.THEIRS).map(Header.Side::name);
  }

  public String sentence(Header header) {
    String score = Math.max(ours, theirs) + "-" + Math.min(ours, theirs) + " on penalties.";
    return winner(header).map(name -> name + " won ").orElse("It was ") + score;
  }

  /** The fields of a command's JSON, with one team's penalties first. */
  public Map<String, Object> fields(Header header, Team first) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("penalties", first == Team.OURS ? List.of(ours, theirs) : List.of(theirs, ours));
    winner(header).ifPresent(name -> fields.put("winner", name));
    return fields;
  }
}
