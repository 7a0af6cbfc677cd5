package dev.kickabout.match.league;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kickabout.leagues.soccer2d.TraceReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The world model beside librcsc's, on the traces that its players recorded. */
class TraceTrackerTest {
  private static final Path TRACES =
      Path.of(System.getProperty("kickabout.shared", "../shared"), "league2d", "traces");

  /** Of a row's numbers: step, cycle, x, y, facing, and the ball's x and y. */
  private static final Map<String, ToDoubleBiFunction<double[], double[]>> ERRORS =
      Map.of(
          "position", (one, other) -> Math.hypot(one[2] - other[2], one[3] - other[3]),
          "facing", (one, other) -> Math.abs(Math.IEEEremainder(one[4] - other[4], 360)),
          "ball", (one, other) -> Math.hypot(one[5] - other[5], one[6] - other[6]));

  @ParameterizedTest
  @ValueSource(strings = {"left7", "right10"})
  void beatsLibrcscOnPositionFacingAndBall(String player) throws IOException {
    assumeTrue(Files.isDirectory(TRACES), "the recorded traces are not beside the project");
    List<String> lines = new ArrayList<>();
    TraceReader.run(
        TRACES.resolve(player + ".trace.txt.gz"),
        briefing -> new TraceTracker(briefing, true),
        lines::add,
        warning -> {});
    Map<Integer, double[]> truth = read(player + ".truth.tsv.gz");
    Map<Integer, double[]> librcsc = read(player + ".librcsc.tsv.gz");
    Map<Integer, double[]> tracked = rows(lines);

    ERRORS.forEach(
        (name, error) -> {
          double[] ours = errors(truth, tracked, error);
          double[] theirs = errors(truth, librcsc, error);
          assertThat(ours).as("%s in every step", name).hasSize(truth.size());
          assertThat(mean(ours)).as("mean %s", name).isLessThan(mean(theirs));
          assertThat(ours[ours.length * 95 / 100])
              .as("p95 %s", name)
              .isLessThan(theirs[theirs.length * 95 / 100]);
        });
  }

  private static double mean(double[] values) {
    return Arrays.stream(values).average().orElseThrow();
  }

  private static double[] errors(
      Map<Integer, double[]> truth,
      Map<Integer, double[]> estimates,
      ToDoubleBiFunction<double[], double[]> error) {
    return truth.keySet().stream()
        .filter(estimates::containsKey)
        .mapToDouble(step -> error.applyAsDouble(truth.get(step), estimates.get(step)))
        .filter(Double::isFinite)
        .sorted()
        .toArray();
  }

  private static Map<Integer, double[]> read(String file) throws IOException {
    try (InputStream bytes = new GZIPInputStream(Files.newInputStream(TRACES.resolve(file)))) {
      return rows(new String(bytes.readAllBytes(), StandardCharsets.UTF_8).lines().toList());
    }
  }

  private static Map<Integer, double[]> rows(List<String> lines) {
    return lines.stream()
        .skip(1)
        .map(
            line ->
                Arrays.stream(line.split("\t", -1))
                    .mapToDouble(cell -> cell.isEmpty() ? Double.NaN : Double.parseDouble(cell))
                    .toArray())
        .collect(Collectors.toMap(row -> (int) row[0], row -> row));
  }
}
