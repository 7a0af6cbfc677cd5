package dev.kickabout.replay.page;

import dev.kickabout.game.Player;
import dev.kickabout.game.Team;
import dev.kickabout.game.input.InputException;
import dev.kickabout.replay.recording.RecordedSeat;
import dev.kickabout.replay.recording.Recording;
import dev.kickabout.replay.spectator.MatchSummary;
import dev.kickabout.replay.spectator.TeamRules;
import dev.kickabout.replay.spectator.TruthStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A recording as the page reads it: an index, and the chunks of the series {@code truth}, {@code
 * choices/P}, {@code minds/P} and {@code pictures/P}, where P is a player's label.
 */
final class PageData {
  static final String TRUTH = "truth";

  private final Map<String, Series> series = new ConcurrentHashMap<>();
  private final Map<String, String> excuses = new ConcurrentHashMap<>();
  private final GzipJson packer = new GzipJson();
  private final Diagrams diagrams = new Diagrams();
  private final Recording recording;
  private final PlayerSource playerSource;
  private final Function<RecordedSeat, Selection> selections;
  private @Nullable MatchSummary summary;

  PageData(
      Recording recording,
      PlayerSource playerSource,
      Function<RecordedSeat, Selection> selections) {
    this.recording = recording;
    this.playerSource = playerSource;
    this.selections = selections;
  }

  private Map<Team, TeamRules> rules() {
    Map<Team, TeamRules> rules = new EnumMap<>(Team.class);
    for (Team team : List.of(Team.OURS, Team.THEIRS)) {
      try {
        playerSource.rules(recording, team).ifPresent(its -> rules.put(team, its));
      } catch (InputException cannot) {
        // The page gives the cause where that team's minds would be.
      }
    }
    return rules;
  }

  /** The name of a seat's series of one kind. */
  static String name(String kind, RecordedSeat seat) {
    return kind + "/" + seat.label();
  }

  /** The series with a name, if there is one. */
  Optional<Series> series(String name) {
    return Optional.ofNullable(
        series.computeIfAbsent(
            name, key -> rows(key).map(rows -> new Series(rows, packer)).orElse(null)));
  }

  Recording recording() {
    return recording;
  }

  /** A recording that grows has no rules to judge by until somebody is seated. */
  MatchSummary survey() {
    if (summary == null || summary.end() == 0) {
      summary = new MatchSummary(recording, rules());
    }
    return summary.caughtUp();
  }

  /**
   * The index.
   *
   * @param held the stretch of each player's mind that a file holds; absent when all are served
   */
  byte[] index(Optional<Map<String, List<Double>>> held, Optional<OrderDesk.Vocabulary> desk) {
    return packer.pack(
        PageIndex.of(
            recording, survey(), series(TRUTH).orElseThrow().chunks(), held, excuses, desk));
  }

  /** What a user should know of the series that were read so far. */
  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (!recording.whole()) {
      warnings.add(
          String.format(
              Locale.ROOT,
              "The run is cut short or damaged; the page shows it up to %.1f s.",
              survey().end()));
    }
    new TreeSet<>(excuses.values())
        .forEach(excuse -> warnings.add("No minds are shown: " + excuse));
    return warnings;
  }

  private Optional<Iterator<Series.Row>> rows(String name) {
    Rounding rounding = Rounding.suiting(recording.pitch());
    RecordedRows recorded = new RecordedRows(rounding);
    if (name.equals(TRUTH)) {
      return Optional.of(mapped(new TruthStream(recording), recorded::truth));
    }
    for (RecordedSeat seat : recording.seats()) {
      if (name.equals(name("choices", seat))) {
        return Optional.of(mapped(recording.choices(seat), recorded::choice));
      } else if (name.equals(name("pictures", seat))) {
        return Optional.of(mapped(recording.pictures(seat), RecordedRows::picture));
      } else if (name.equals(name("minds", seat))) {
        return Optional.of(retelling(seat, new MindRows(rounding, diagrams, new PlainWords())));
      }
    }
    return Optional.empty();
  }

  private Iterator<Series.Row> retelling(RecordedSeat seat, MindRows rows) {
    try {
      Player player = playerSource.revive(recording.header(), seat);
      return new MindReplay(player, recording, seat, rows, selections.apply(seat));
    } catch (InputException cannot) {
      excuses.put(seat.label(), String.valueOf(cannot.getMessage()));
      return Collections.emptyIterator();
    }
  }

  private static <T> Iterator<Series.Row> mapped(Iterator<T> values, Function<T, Series.Row> row) {
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return values.hasNext();
      }

      @Override
      public Series.Row next() {
        return row.apply(values.next());
      }
    };
  }
}
