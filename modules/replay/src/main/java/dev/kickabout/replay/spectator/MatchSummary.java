package dev.kickabout.replay.spectator;

import dev.kickabout.game.Team;
import dev.kickabout.game.percept.Order;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.replay.recording.RecordedSeat;
import dev.kickabout.replay.recording.Recording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What can be said of a recording as a whole. */
public final class MatchSummary {
  private final MatchAccount account;
  private final Narration names;
  private final List<RuleAccount> rules = new ArrayList<>();
  private final List<Happening> story = new ArrayList<>();
  private final TruthStream truthStream;
  private Optional<Extent> extent = Optional.empty();
  private final Recording recording;
  private double start = Double.NaN;
  private double end;

  /** Of a recording whose rules are not to be judged. */
  public MatchSummary(Recording recording) {
    this(recording, Map.of());
  }

  public MatchSummary(Recording recording, Map<Team, TeamRules> judged) {
    this.recording = recording;
    names = Narration.of(recording, Team.OURS);
    account = new MatchAccount(names);
    judged.forEach((team, its) -> rules.add(new RuleAccount(recording, team, its, names)));
    truthStream = new TruthStream(recording);
  }

  /** Takes in all that the recording holds by now. */
  public MatchSummary caughtUp() {
    while (truthStream.hasNext()) {
      Truth truth = truthStream.next();
      story.addAll(account.add(truth));
      rules.forEach(team -> story.addAll(team.add(truth, believed()).happenings()));
      Extent seen = Extent.of(truth);
      extent = Optional.of(extent.orElse(seen).with(seen));
      start = Double.isNaN(start) ? truth.time() : start;
      end = truth.time();
    }
    return this;
  }

  /** The time of the first moment. */
  public double start() {
    return Double.isNaN(start) ? 0 : start;
  }

  /** The time of the last moment. */
  public double end() {
    return end;
  }

  /** The pitch, or where there is none, all the ground that was played on. */
  public Extent extent() {
    return recording.pitch().map(Extent::of).or(() -> extent).orElse(new Extent(-2, -2, 2, 2));
  }

  public TeamStatistics figures(Team team) {
    return account.figures().of(team);
  }

  public Optional<ShootOutScore> shootOut() {
    return account.figures().shootOut();
  }

  public int touches(RecordedSeat seat) {
    return account.figures().touches(seat.team(), seat.number());
  }

  /** As {@link TruthStream#believed}. */
  public boolean believed() {
    return truthStream.believed();
  }

  /** In order of time. */
  public List<Happening> story() {
    return story.stream().sorted(Comparator.comparingDouble(Happening::time)).toList();
  }

  public List<RuleAccount> rules() {
    return Collections.unmodifiableList(rules);
  }

  public Narration narration() {
    return names;
  }

  /** Those that stand at the last moment. */
  public List<Order> orders() {
    return rules.stream().flatMap(team -> team.orders().stream()).toList();
  }
}
