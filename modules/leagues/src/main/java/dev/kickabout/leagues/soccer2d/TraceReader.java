package dev.kickabout.leagues.soccer2d;

import dev.kickabout.game.Briefing;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.Self;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.leagues.internal.MalformedMessage;
import dev.kickabout.leagues.internal.SExpression;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** Runs a world model over the trace of one player: all that it heard and sent, a line each. */
public final class TraceReader {
  public static final String HEADER = "step\tcycle\tx\ty\tfacing\tball_x\tball_y";

  private static final int LONGEST_LINE = 65_536;
  private static final int GZIP_FIRST_BYTE = 0x1f;
  private static final String REMEDY =
      "A trace has one datagram a line, after '< ' if it was heard and '> ' if it was sent,"
          + " and starts with the player's (init ...).";

  private final Function<Briefing, Mind> worldModels;
  private final Consumer<String> rows;
  private final LibrcscMessages librcscMessages = new LibrcscMessages();
  private String teamName = "";
  private int step = -1;
  private int cycle;
  private @Nullable Senses senses;
  private @Nullable Mind worldModel;

  /** A world model, as a trace drives it. */
  public interface Mind {
    /** Takes in one step, with what teammates said of the ball in the code of librcsc. */
    Belief update(Percept percept, List<BallReport> heard);
  }

  private TraceReader(Function<Briefing, Mind> worldModels, Consumer<String> rows) {
    this.worldModels = worldModels;
    this.rows = rows;
  }

  /**
   * Gives {@link #HEADER} and then a row for each {@code sense_body}, in the server's frame, before
   * anything of the next step is used.
   *
   * @param trace plain or gzipped
   * @param warnings gets a line for each garbled message, which is passed over as in a match
   */
  public static void run(
      Path trace,
      Function<Briefing, Mind> worldModels,
      Consumer<String> rows,
      Consumer<String> warnings) {
    TraceReader track = new TraceReader(worldModels, rows);
    try (BufferedReader reader = open(trace)) {
      int number = 0;
      for (String line = next(reader); line != null; line = next(reader)) {
        Place place = new Place(trace.toString(), ++number);
        try {
          track.read(line.strip(), place);
        } catch (MalformedMessage malformed) {
          warnings.accept(place + ": passed over, because " + malformed.getMessage());
        }
      }
    } catch (IOException failure) {
      throw InputException.of(trace, failure);
    }
    if (track.step < 0) {
      throw new InputException(Place.of(trace), "has no (sense_body ...) line", REMEDY);
    }
    track.finishStep();
  }

  private static BufferedReader open(Path trace) throws IOException {
    InputStream bytes = new BufferedInputStream(Files.newInputStream(trace));
    bytes.mark(1);
    boolean gzipped = bytes.read() == GZIP_FIRST_BYTE;
    bytes.reset();
    InputStream plain = gzipped ? new GZIPInputStream(bytes) : bytes;
    return new BufferedReader(
        new InputStreamReader(
            BOMInputStream.builder().setInputStream(plain).get(), StandardCharsets.UTF_8));
  }

  /** The next line, which is never read whole if it is too long to be a datagram. */
  private static @Nullable String next(BufferedReader reader) throws IOException {
    reader.mark(LONGEST_LINE + 1);
    int letter = reader.read();
    for (int length = 0; letter >= 0 && letter != '\n' && letter != '\r'; length++) {
      if (length == LONGEST_LINE) {
        throw new IOException("a line is longer than " + LONGEST_LINE + " characters");
      }
      letter = reader.read();
    }
    reader.reset();
    return reader.readLine();
  }

  private void read(String line, Place place) {
    if (line.isEmpty() || line.startsWith("#")) {
      return;
    }
    boolean sent = line.charAt(0) == '>';
    if (!sent && line.charAt(0) != '<') {
      throw new InputException(place, "the line starts with neither '<' nor '>'", REMEDY);
    }
    String datagram = line.substring(1).strip();
    if (!sent && datagram.startsWith("(sense_body")) {
      beginStep(datagram, place);
      return;
    }
    for (SExpression message : SExpression.parse(datagram)) {
      if (senses == null) {
        join(message, sent);
      } else if (sent) {
        senses.sent(message);
      } else {
        senses.receive(message);
        librcscMessages.hear(message);
      }
    }
  }

  private void join(SExpression message, boolean sent) {
    boolean joins = message.head().equals("init") || message.head().equals("reconnect");
    if (joins && sent) {
      teamName = message.word(1);
    } else if (joins) {
      Side side =
          Side.of(message.word(1)).orElseThrow(() -> new MalformedMessage("it names no side"));
      senses = new Senses(teamName, side, (int) message.findNumber(2).orElse(0));
    }
  }

  /** A garbled report still counts as a step, whose row is empty. */
  private void beginStep(String datagram, Place place) {
    if (senses == null) {
      throw new InputException(place, "(sense_body ...) comes before (init ...)", REMEDY);
    }
    if (step < 0) {
      rows.accept(HEADER);
      worldModel = worldModels.apply(senses.briefing(Senses.TEAM_SIZE));
    }
    finishStep();
    step++;
    cycle = -1;
    BodyReport report = BodyReport.of(SExpression.parse(datagram).get(0));
    senses.begin(report);
    cycle = report.cycle();
  }

  private void finishStep() {
    if (step < 0 || senses == null || worldModel == null) {
      return;
    }
    if (cycle < 0) {
      rows.accept(step + "\t".repeat(6));
      return;
    }
    Belief belief = worldModel.update(senses.percept(), librcscMessages.trusted());
    librcscMessages.check(belief);
    senses.believe(belief);
    Side side = senses.calls().shootOut().endsSwapped() ? senses.side().other() : senses.side();
    Self self = belief.self();
    double facing = Math.toDegrees(side.convert(self.pose().heading() + self.headYaw()));
    rows.accept(
        String.join(
            "\t",
            Integer.toString(step),
            Integer.toString(cycle),
            cells(side.convert(self.position())),
            cell(facing),
            belief.ball().map(ball -> cells(side.convert(ball.position()))).orElse("\t")));
  }

  private static String cells(FieldPoint point) {
    return cell(point.x()) + "\t" + cell(point.y());
  }

  private static String cell(double value) {
    return BigDecimal.valueOf(Math.round(value * 10_000), 4).toPlainString();
  }
}
