package dev.kickabout.replay.export;

import dev.kickabout.game.GameState;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.FileKind;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.input.Spreadsheets;
import dev.kickabout.game.input.WholeFile;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.replay.recording.Recording;
import dev.kickabout.replay.spectator.Happening;
import dev.kickabout.replay.spectator.MatchAccount;
import dev.kickabout.replay.spectator.Narration;
import dev.kickabout.replay.spectator.RuleAccount;
import dev.kickabout.replay.spectator.ShootOutScore;
import dev.kickabout.replay.spectator.TeamRules;
import dev.kickabout.rules.RuleRecord;
import dev.kickabout.rules.event.Occurrence;
import dev.kickabout.rules.event.PlayEvent;
import dev.kickabout.rules.event.TruthEvents;
import java.io.BufferedWriter;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.apache.commons.csv.CSVFormat;

/**
 * Writes {@code tracking.csv}, {@code events.csv} and {@code story.csv}, in the frame of one team,
 * and judges its rules.
 */
public final class Export {
  public static final String TRACKING = "tracking.csv";
  public static final String EVENTS = "events.csv";

  public static final String STORY = "story.csv";

  private static final String STORY_HEADER = "time,clock,cycle,event,team,player,text";
  private static final String TRACKING_HEADER = "time,mode,team,player,x,y";
  private static final String EVENTS_HEADER = "time,event,team,player,x,y";

  private final Recording recording;
  private final TruthEvents events;
  private final Narration names;
  private final RuleAccount rules;
  private final MatchAccount account;
  private final List<Happening> story = new ArrayList<>();
  private final StringBuilder eventRows = new StringBuilder(EVENTS_HEADER + "\n");

  private GameState game = GameState.FREE_PLAY;

  /** How the match ended for the team that counts as ours. */
  public record Summary(
      int ours, int theirs, List<RuleRecord> rules, Optional<ShootOutScore> shootOut) {}

  /** Takes the recording's team that is to count as ours. */
  public Export(Recording recording, Team side, TeamRules judged) {
    this.recording = recording;
    events = TruthEvents.of(recording.pitch(), side);
    names = Narration.of(recording, side);
    rules = new RuleAccount(recording, side, judged, names);
    account = new MatchAccount(names);
  }

  /** Replaces an earlier export in the folder, and no other file. */
  public Summary write(Path folder) {
    if (!recording.truths().hasNext()) {
      throw new InputException(
          Place.of(recording.file()),
          "holds only what the players believed",
          "Export the server's log of that match, or a run of the simulator.");
    }
    FileKind.startingWith("export", TRACKING_HEADER + "\n").require(folder.resolve(TRACKING));
    FileKind.startingWith("export", EVENTS_HEADER + "\n").require(folder.resolve(EVENTS));
    FileKind.startingWith("export", STORY_HEADER + "\n").require(folder.resolve(STORY));
    WholeFile.write(
        folder.resolve(TRACKING),
        bytes -> {
          Writer rows = new BufferedWriter(new OutputStreamWriter(bytes, StandardCharsets.UTF_8));
          rows.write(TRACKING_HEADER + "\n");
          for (Iterator<Truth> truths = recording.truths(); truths.hasNext(); ) {
            rows.append(observe(truths.next()));
          }
          rows.flush();
        });
    WholeFile.write(folder.resolve(EVENTS), eventRows.toString());
    WholeFile.write(folder.resolve(STORY), storyRows());
    GameState ours = events.team(Team.OURS) == Team.OURS ? game : game.mirrored();
    return new Summary(ours.ours(), ours.theirs(), rules.records(), account.figures().shootOut());
  }

  /** Notes a moment's events, and gives its rows of tracking. */
  private CharSequence observe(Truth truth) {
    game = truth.game();
    List<Happening> happenings = account.add(truth);
    String time = number(truth.time());
    RuleAccount.Step ruling = rules.add(truth, false);
    story.addAll(happenings);
    story.addAll(ruling.happenings());
    for (Occurrence occurrence : ruling.occurrences()) {
      for (PlayEvent event : occurrence.step().events()) {
        boolean lost = event == PlayEvent.LOST;
        row(
            eventRows,
            time,
            word(event),
            lost ? "ours" : word(occurrence.team()),
            lost ? 0 : shirt(occurrence, happenings),
            occurrence.at());
      }
    }
    Optional<FieldPoint> ball = truth.ball().map(found -> events.point(found.position()));
    for (Happening event : happenings) {
      if (event.kind() == Happening.Kind.FOUL) {
        row(
            eventRows,
            time,
            "foul",
            word(events.team(event.team())),
            event.shirt(),
            ball.orElse(FieldPoint.ORIGIN));
      }
    }
    StringBuilder rows = new StringBuilder();
    String mode = Entry.wordFor(game.mode());
    ball.ifPresent(at -> row(rows, time, mode, "ball", 0, at));
    for (Truth.TruePlayer player : truth.players()) {
      row(
          rows,
          time,
          mode,
          word(events.team(player.team())),
          player.number(),
          events.point(player.pose().position()));
    }
    return rows;
  }

  /** A server's log does not say who scored, and the account does. */
  private int shirt(Occurrence occurrence, List<Happening> happenings) {
    boolean goal =
        occurrence.step().has(PlayEvent.GOAL) || occurrence.step().has(PlayEvent.CONCEDED);
    return happenings.stream()
        .filter(
            line ->
                goal
                    && line.kind() == Happening.Kind.GOAL
                    && events.team(line.team()) == occurrence.team())
        .map(Happening::shirt)
        .findFirst()
        .orElse(occurrence.shirt());
  }

  private String storyRows() {
    StringBuilder rows = new StringBuilder(STORY_HEADER + "\n");
    story.sort(Comparator.comparingDouble(Happening::time));
    for (Happening line : story) {
      OptionalLong cycle = names.cycle(line.clock());
      rows.append(
              CSVFormat.DEFAULT.format(
                  number(line.time()),
                  number(line.clock()),
                  cycle.isPresent() ? cycle.getAsLong() : "",
                  Entry.wordFor(line.kind()),
                  word(events.team(line.team())),
                  line.shirt() == 0 ? "" : line.shirt(),
                  Spreadsheets.inert(line.text())))
          .append('\n');
    }
    return rows.toString();
  }

  /** The table has a column for the team, so its words for an event name none. */
  private static String word(PlayEvent event) {
    return switch (event) {
      case THEIR_TOUCH -> PlayEvent.TOUCH.word();
      case CONCEDED -> PlayEvent.GOAL.word();
      default -> event.word();
    };
  }

  private static String word(Team team) {
    return team == Team.NEITHER ? "" : Entry.wordFor(team);
  }

  private static void row(
      StringBuilder rows, String time, String what, String team, int shirt, FieldPoint at) {
    rows.append(
            String.join(
                ",",
                time,
                what,
                team,
                shirt == 0 ? "" : Integer.toString(shirt),
                number(at.x()),
                number(at.y())))
        .append('\n');
  }

  private static String number(double value) {
    return BigDecimal.valueOf(Math.round(1000 * value), 3).stripTrailingZeros().toPlainString();
  }
}
