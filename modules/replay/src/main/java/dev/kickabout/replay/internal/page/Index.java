package dev.kickabout.replay.internal.page;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.pitch.Layout;
import dev.kickabout.replay.internal.spectator.Extent;
import dev.kickabout.replay.internal.spectator.Figures;
import dev.kickabout.replay.internal.spectator.Survey;
import dev.kickabout.replay.recording.Header;
import dev.kickabout.replay.recording.RecordedSeat;
import dev.kickabout.replay.recording.Recording;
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
 */
record Index(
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
    boolean believed) {

  record Lines(Layout layout, List<Segment> lines) {}

  record Club(String name, Figures figures) {}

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

  static Index of(
      Recording recording,
      Survey survey,
      List<Long> chunks,
      Optional<Map<String, List<Double>>> held,
      Map<String, String> excuses) {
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
              survey.touches(seat),
              held.map(spans -> spans.getOrDefault(seat.label(), List.of()))
                  .orElse(List.of(survey.start(), survey.end())),
              excuses.getOrDefault(seat.label(), "")));
    }
    return new Index(
        header.title(),
        seats.isEmpty() ? "" : Long.toString(header.seed()),
        survey.shootOut().map(ended -> ended.sentence(header)).orElse(""),
        header.ground(),
        recording.pitch().stream().map(pitch -> new Lines(pitch.layout(), pitch.lines())).toList(),
        survey.extent(),
        Stream.of(Team.OURS, Team.THEIRS)
            .map(
                team ->
                    new Club(
                        header.side(team).map(Header.Side::name).orElse(""), survey.figures(team)))
            .toList(),
        seats,
        survey.start(),
        survey.end(),
        Series.CHUNK_SECONDS,
        chunks,
        recording.growing(),
        recording.whole(),
        survey.believed());
  }
}
