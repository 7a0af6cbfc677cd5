package dev.kickabout.leagues.soccer2d;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kickabout.bodies.disc.Flags;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.pitch.Mark;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TraceReaderTest {
  private static final String TRACE =
      String.join(
          "\n",
          "> (init Us (version 19))",
          "< (init r 7 before_kick_off)",
          "< " + Lines.body(0, 0, 0),
          "> (dash 100)(done)",
          "< (hear 0 referee play_on)",
          "< " + Lines.body(1, 0, 1).replace("(speed 0 0)", "(speed 0.24 0)"),
          "< " + Lines.see(1),
          "");

  @TempDir private Path folder;

  private final List<Percept> percepts = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  private List<String> track(String text) throws IOException {
    return track(Files.writeString(folder.resolve("trace.txt"), text));
  }

  private List<String> track(Path trace) {
    List<String> rows = new ArrayList<>();
    Function<Percept, Belief> model =
        percept -> {
          percepts.add(percept);
          return Lines.belief(percept);
        };
    TraceReader.run(
        trace, briefing -> (percept, heard) -> model.apply(percept), rows::add, warnings::add);
    return rows;
  }

  @Test
  void printsARowForEachStepInTheServersFrame() throws IOException {
    assertThat(track(TRACE))
        .containsExactly(
            TraceReader.HEADER,
            "0\t0\t10.0000\t0.0000\t180.0000\t0.0000\t0.0000",
            "1\t1\t10.0000\t0.0000\t180.0000\t0.0000\t0.0000");
  }

  @Test
  void aStepsCommandsAndLaterCallsBelongToTheNext() throws IOException {
    track(TRACE);

    assertThat(percepts.get(0).game().mode()).isEqualTo(PlayMode.BEFORE_KICK_OFF);
    assertThat(percepts.get(0).odometry().step().range()).isZero();
    assertThat(percepts.get(1).odometry().step().ahead()).isBetween(0.59, 0.61);
  }

  @Test
  void gzipOtherLineEndsAndAByteOrderMarkChangeNothing() throws IOException {
    Path gzipped = folder.resolve("trace");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(gzipped))) {
      out.write(
          ("\uFEFF# a note\n" + TRACE).replace("\n", " \r\n\r\n").getBytes(StandardCharsets.UTF_8));
    }

    assertThat(track(gzipped)).isEqualTo(track(TRACE));
    assertThat(percepts.subList(0, 2)).isEqualTo(percepts.subList(2, 4));
  }

  @Test
  void aGarbledReportKeepsItsStepAndIsNamed() throws IOException {
    List<String> rows = track(TRACE + "< (sense_body 2 (view_\n< " + Lines.body(3, 0, 1));

    assertThat(rows.subList(3, 5))
        .extracting(row -> row.substring(0, 3))
        .containsExactly("2\t\t", "3\t3");
    assertThat(warnings).singleElement().asString().contains("trace.txt:8");
  }

  @Test
  void anotherKindOfFileIsRefusedWithItsLine() {
    assertThatThrownBy(() -> track("ULG6\n"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("trace.txt:1: the line starts with neither");
    assertThatThrownBy(() -> track("")).hasMessageContaining("has no (sense_body ...) line");
    assertThatThrownBy(() -> track("<".repeat(70_000))).hasMessageContaining("longer than");
  }

  @Test
  void theFlagsStandWhereTheServerPutsThem() throws IOException {
    Path landmarks = Path.of(System.getProperty("kickabout.shared"), "league2d/landmarks.tsv");
    assumeTrue(Files.exists(landmarks), "needs " + landmarks);
    List<String> rows = Files.readAllLines(landmarks);
    Map<String, FieldPoint> flags =
        Flags.of(new ServerParameters().pitch().layout(), true).stream()
            .collect(Collectors.toMap(Mark::name, Mark::position));

    assertThat(flags).hasSize(rows.size() - 1);
    for (String row : rows.subList(1, rows.size())) {
      String[] cells = row.split("\t", -1);
      FieldPoint there =
          new FieldPoint(Double.parseDouble(cells[1]), -Double.parseDouble(cells[2]));
      assertThat(flags.get(cells[0]).distanceTo(there)).isLessThan(1e-9);
    }
  }
}
