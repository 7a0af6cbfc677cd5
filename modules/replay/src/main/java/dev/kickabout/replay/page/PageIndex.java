package dev.kickabout.replay.page;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.percept.Order;
import dev.kickabout.game.pitch.Layout;
import dev.kickabout.replay.recording.Header;
import dev.kickabout.replay.recording.RecordedSeat;
import dev.kickabout.replay.recording.Recording;
import dev.kickabout.replay.spectator.Extent;
import dev.kickabout.replay.spectator.Happening;
import dev.kickabout.replay.spectator.MatchSummary;
import dev.kickabout.replay.spectator.Narration;
import dev.kickabout.replay.spectator.RuleAccount;
import dev.kickabout.replay.spectator.TeamStatistics;
import dev.kickabout.rules.Breach;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The first document that the page reads.
 *
 * @param seed as text, since JavaScript cannot hold every long; empty for a server's log
 * @param shootOut how one ended, or empty
 * @param pitch one pitch, or none
 * @param teams ours, then theirs
 * @param cycleSeconds the length of the server's cycle, or 0 where the league counts none
 * @param orders those that stand at the end
 * @param desk one vocabulary where orders can be given, or none
 */
record PageIndex(
    String title,
    String seed,
    String shootOut,
    String ground,
    List<Lines> pitch,
    Extent extent,
    List<Club> teams,
    List<Seat> seats,
    double start,
    double end,
    double chunkSeconds,
    List<Long> chunks,
    boolean live,
    boolean whole,
    boolean believed,
    double cycleSeconds,
    List<Line> story,
    List<RuleLane> rules,
    List<Order> orders,
    List<OrderDesk.Vocabulary> desk) {

  /** A line of the account. */
  record Line(
      double time, double clock, double since, String kind, int team, int number, String text) {
    static Line of(Happening line) {
      return new Line(
          Math.rint(line.time() * 1000) / 1000,
          Rounding.plain(line.clock()),
          Math.rint(line.since() * 1000) / 1000,
          Entry.wordFor(line.kind()),
          line.team().ordinal(),
          line.shirt(),
          line.text());
    }
  }

  /** One rule or order over time. */
  record RuleLane(
      int team,
      String name,
      String formula,
      String sentence,
      List<RuleAccount.Span> spans,
      int broken,
      List<Double> breaches) {
    static Stream<RuleLane> of(RuleAccount account) {
      return account.records().stream()
          .map(
              record ->
                  new RuleLane(
                      account.side().ordinal(),
                      record.rule().name(),
                      record.rule().formula(),
                      record.rule().sentence(),
                      account.spans(record.rule()),
                      record.broken(),
                      record.breaches().stream().map(Breach::time).toList()));
    }
  }

  record Lines(Layout layout, List<Segment> lines) {}

  record Club(String name, TeamStatistics figures) {}

  /**
   * A recorded player.
   *
   * @param mind from when to when its mind can be had; empty if never
   * @param excuse why it could not be revived, or empty
   */
  record Seat(
      String label,
      int team,
      int number,
      double radius,
      boolean refereed,
      int touches,
      List<Double> mind,
      String excuse) {}

  static PageIndex of(
      Recording recording,
      MatchSummary summary,
      List<Long> chunks,
      Optional<Map<String, List<Double>>> held,
      Map<String, String> excuses,
      Optional<OrderDesk.Vocabulary> desk) {
    Header header = recording.header();
    List<Seat> seats = new ArrayList<>();
    for (RecordedSeat seat : recording.seats()) {
      seats.add(
          new Seat(
              seat.label(),
              seat.team().ordinal(),
              seat.number(),
              seat.radius(),
              seat.fixture().isPresent(),
              summary.touches(seat),
              held.map(spans -> spans.getOrDefault(seat.label(), List.of()))
                  .orElse(List.of(summary.start(), summary.end())),
              excuses.getOrDefault(seat.label(), "")));
    }
    return new PageIndex(
        header.title(),
        seats.isEmpty() ? "" : Long.toString(header.seed()),
        summary.shootOut().map(ended -> ended.sentence(header)).orElse(""),
        header.ground(),
        recording.pitch().stream().map(pitch -> new Lines(pitch.layout(), pitch.lines())).toList(),
        summary.extent(),
        Stream.of(Team.OURS, Team.THEIRS)
            .map(
                team ->
                    new Club(
                        header.side(team).map(Header.Side::name).orElse(""), summary.figures(team)))
            .toList(),
        seats,
        summary.start(),
        summary.end(),
        Series.CHUNK_SECONDS,
        chunks,
        recording.growing(),
        recording.whole(),
        summary.believed(),
        summary.narration().countsCycles() ? Narration.CYCLE_SECONDS : 0,
        summary.story().stream().map(Line::of).toList(),
        summary.rules().stream().flatMap(RuleLane::of).toList(),
        summary.orders(),
        desk.filter(any -> recording.growing()).stream().toList());
  }
}
