package dev.kickabout.replay.internal.page;

import dev.kickabout.game.Team;
import dev.kickabout.game.input.FileKind;
import dev.kickabout.game.input.WholeFile;
import dev.kickabout.game.sketch.Explanation;
import dev.kickabout.replay.internal.spectator.Survey;
import dev.kickabout.replay.recording.RecordedSeat;
import dev.kickabout.replay.recording.Recording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** Writes a recording as one HTML file that needs nothing else. */
public final class Page {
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
  private final Reel reel;
  private final int room;

  Page(Recording recording, Minds minds, Selection selection, int room) {
    this.recording = recording;
    this.selection = selection;
    this.room = room;
    reel = new Reel(recording, minds, selection);
  }

  /** Loads the libraries that a page needs on another thread, which takes about a second. */
  public static void warmUp() {
    Explanation.Policy sample =
        new Explanation.Policy(
            List.of("(act)", "goal"), List.of(new Explanation.Outcome(0, 1, "")), 0);
    Thread loader = new Thread(() -> new Packer().pack(new Diagrams().of(sample)), "page warm-up");
    loader.setDaemon(true);
    loader.start();
  }

  /**
   * Writes the page. It always holds what was recorded of every player; minds and camera frames,
   * which are far larger, follow the selection. Players that it names go in whatever their size.
   */
  public static Contents write(Recording recording, Minds minds, Selection selection, Path file) {
    return new Page(recording, minds, selection, ROOM_BYTES).write(file);
  }

  Contents write(Path file) {
    List<RecordedSeat> named =
        selection.players().stream().map(recording::seat).distinct().toList();
    Survey survey = reel.survey();
    embedAll(Reel.TRUTH);
    recording.seats().forEach(seat -> embedAll(Reel.name("choices", seat)));
    if (named.isEmpty()) {
      embedMindsThatFit(survey);
    }
    named.forEach(seat -> embedMind(seat, survey, Integer.MAX_VALUE));
    embed("index", reel.index(Optional.of(held)));
    WholeFile.write(file, Template.filled(documents));
    return new Contents(survey, List.copyOf(held.keySet()), reel.warnings());
  }

  private void embedMindsThatFit(Survey survey) {
    List<RecordedSeat> seats = new ArrayList<>(recording.seats());
    seats.sort(
        Comparator.comparing(RecordedSeat::team)
            .thenComparing(survey::touches, Comparator.reverseOrder()));
    int largest = 0;
    for (RecordedSeat seat : seats) {
      int before = documents.length();
      int limit = seat.team() == Team.OURS ? room : Math.min(room, ROOM_FOR_OPPONENTS_BYTES);
      if (before + largest < limit) {
        embedMind(seat, survey, room);
      }
      largest = Math.max(largest, documents.length() - before);
    }
  }

  private void embedMind(RecordedSeat seat, Survey survey, int limit) {
    Series minds = reel.series(Reel.name("minds", seat)).orElseThrow();
    Series pictures = reel.series(Reel.name("pictures", seat)).orElseThrow();
    double from = Math.max(survey.start(), selection.from());
    OptionalLong next = minds.chunkAfter(Long.MIN_VALUE);
    for (;
        next.isPresent() && documents.length() < limit;
        next = minds.chunkAfter(next.getAsLong())) {
      long chunk = next.getAsLong();
      embed(Reel.name("minds", seat) + "/" + chunk, minds.chunk(chunk));
      if (pictures.chunkAfter(chunk - 1).equals(next)) {
        embed(Reel.name("pictures", seat) + "/" + chunk, pictures.chunk(chunk));
      }
      double to = Math.min(selection.to(), (chunk + 1) * Series.CHUNK_SECONDS);
      held.put(seat.label(), List.of(from, Math.min(to, survey.end())));
    }
  }

  private void embedAll(String name) {
    Series series = reel.series(name).orElseThrow();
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
  public record Contents(Survey survey, List<String> minds, List<String> warnings) {}
}
