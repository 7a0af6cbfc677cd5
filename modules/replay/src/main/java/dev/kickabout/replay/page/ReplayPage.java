package dev.kickabout.replay.page;

import dev.kickabout.game.Team;
import dev.kickabout.game.input.FileKind;
import dev.kickabout.game.input.WholeFile;
import dev.kickabout.game.sketch.Explanation;
import dev.kickabout.replay.recording.RecordedSeat;
import dev.kickabout.replay.recording.Recording;
import dev.kickabout.replay.spectator.MatchSummary;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Writes a recording as one HTML file that needs nothing else. */
public final class ReplayPage {
  public static final FileKind KIND =
      FileKind.holding("page", "<meta name=\"generator\" content=\"Kickabout\">");

  /** What the documents may take up, so that the whole file stays under 20 MB. */
  private static final int ROOM_BYTES = 19_000_000;

  /** Opponents' minds are seldom asked for, and cost as long again; only a short run gets them. */
  private static final int ROOM_FOR_OPPONENTS_BYTES = 2_000_000;

  private final StringBuilder documents = new StringBuilder();
  private final Map<String, List<Double>> held = new LinkedHashMap<>();
  private final Recording recording;
  private final Selection selection;
  private final Map<String, List<Double>> earlier = new LinkedHashMap<>();
  private final PageData data;
  private final int room;

  ReplayPage(Recording recording, PlayerSource playerSource, Selection selection, int room) {
    this.recording = recording;
    this.selection = selection;
    this.room = room;
    data = new PageData(recording, playerSource, this::selectionOf);
  }

  /** Loads the libraries that a page needs on another thread, which takes about a second. */
  public static void warmUp() {
    Explanation.Policy sample =
        new Explanation.Policy(
            List.of("(act)", "goal"), List.of(new Explanation.Outcome(0, 1, "")), 0);
    Thread loader =
        new Thread(() -> new GzipJson().pack(new Diagrams().of(sample)), "page warm-up");
    loader.setDaemon(true);
    loader.start();
  }

  /**
   * Writes the page. It always holds what was recorded of every player; minds and camera frames,
   * which are far larger, follow the selection. Players that it names go in whatever their size. A
   * choice of players or times adds to what an earlier page of the run holds.
   */
  public static Contents write(
      Recording recording, PlayerSource playerSource, Selection selection, Path file) {
    return new ReplayPage(recording, playerSource, selection, ROOM_BYTES).write(file);
  }

  Contents write(Path file) {
    List<RecordedSeat> named =
        selection.players().stream().map(recording::seat).distinct().toList();
    if (!selection.equals(Selection.DEFAULT)) {
      earlier.putAll(EarlierPage.minds(file, recording));
    }
    MatchSummary summary = data.survey();
    embedAll(PageData.TRUTH);
    recording.seats().forEach(seat -> embedAll(PageData.name("choices", seat)));
    if (named.isEmpty()) {
      embedMindsThatFit(summary);
    }
    Stream.concat(
            recording.seats().stream().filter(seat -> earlier.containsKey(seat.label())),
            named.stream())
        .distinct()
        .filter(seat -> !held.containsKey(seat.label()))
        .forEach(seat -> embedMind(seat, summary, Integer.MAX_VALUE));
    embed("index", data.index(Optional.of(held), Optional.empty()));
    WholeFile.write(file, Template.filled(documents));
    return new Contents(summary, List.copyOf(held.keySet()), data.warnings());
  }

  private Selection selectionOf(RecordedSeat seat) {
    List<Double> span = earlier.get(seat.label());
    boolean asked =
        selection.players().isEmpty()
            || selection.players().stream().map(recording::seat).anyMatch(seat::equals);
    return span == null
        ? selection
        : asked ? selection.spanning(span) : new Selection(List.of(), span.get(0), span.get(1));
  }

  private void embedMindsThatFit(MatchSummary summary) {
    List<RecordedSeat> seats = new ArrayList<>(recording.seats());
    seats.sort(
        Comparator.comparing(RecordedSeat::team)
            .thenComparing(summary::touches, Comparator.reverseOrder()));
    int largest = 0;
    for (RecordedSeat seat : seats) {
      int before = documents.length();
      int limit = seat.team() == Team.OURS ? room : Math.min(room, ROOM_FOR_OPPONENTS_BYTES);
      if (before + largest < limit && !earlier.containsKey(seat.label())) {
        embedMind(seat, summary, room);
      }
      largest = Math.max(largest, documents.length() - before);
    }
  }

  private void embedMind(RecordedSeat seat, MatchSummary summary, int limit) {
    Series minds = data.series(PageData.name("minds", seat)).orElseThrow();
    Series pictures = data.series(PageData.name("pictures", seat)).orElseThrow();
    Selection own = selectionOf(seat);
    double from = Math.max(summary.start(), own.from());
    OptionalLong next = minds.chunkAfter(Long.MIN_VALUE);
    for (;
        next.isPresent() && documents.length() < limit;
        next = minds.chunkAfter(next.getAsLong())) {
      long chunk = next.getAsLong();
      embed(PageData.name("minds", seat) + "/" + chunk, minds.chunk(chunk));
      if (pictures.chunkAfter(chunk - 1).equals(next)) {
        embed(PageData.name("pictures", seat) + "/" + chunk, pictures.chunk(chunk));
      }
      double to = Math.min(own.to(), (chunk + 1) * Series.CHUNK_SECONDS);
      held.put(seat.label(), List.of(from, Math.min(to, summary.end())));
    }
  }

  private void embedAll(String name) {
    Series series = data.series(name).orElseThrow();
    series.chunks().forEach(chunk -> embed(name + "/" + chunk, series.chunk(chunk)));
  }

  /** Base 64 holds no character that means anything to HTML, whatever the user's names are. */
  private void embed(String name, byte[] packed) {
    documents.append("<script type=\"application/gzip\" id=\"data/").append(name).append("\">");
    documents.append(Base64.getEncoder().encodeToString(packed)).append("</script>\n");
  }

  /**
   * What went into a page.
   *
   * @param minds the labels of the players whose minds it holds
   * @param warnings what the page itself warns of
   */
  public record Contents(MatchSummary summary, List<String> minds, List<String> warnings) {}
}
