package dev.kickabout.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kickabout.game.geometry.FieldPoint;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.SocketTimeoutException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class League2dCommandsTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  private int run(String... arguments) {
    return Main.run(new PrintWriter(out), new PrintWriter(err, true), arguments);
  }

  @ParameterizedTest
  @CsvSource({
    "--players, 12, Give 1 to 11",
    "--name, two words, 1 to 15 letters",
    "--patience, 0, Give 1 to 86400",
    "--team, papr, Did you mean 'paper'"
  })
  void joinRefusesABadOptionBeforeItSendsAnything(String option, String value, String remedy)
      throws IOException {
    try (DatagramSocket server = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
      String host = server.getLocalAddress().getHostAddress();
      String port = Integer.toString(server.getLocalPort());

      assertThat(run("join", "2d", "--host", host, "--port", port, option, value))
          .isEqualTo(Exit.BAD_INPUT);
      server.setSoTimeout(1);
      assertThatThrownBy(() -> server.receive(new DatagramPacket(new byte[1], 1)))
          .isInstanceOf(SocketTimeoutException.class);
    }
    assertThat(err.toString()).contains(remedy).doesNotContain("\tat ");
    assertThat(out.toString()).isEmpty();
  }

  @Test
  void joinListsThePlaybooksRulesBesideThoseItIsTold(@TempDir Path team) throws IOException {
    Files.writeString(team.resolve("playbook.yaml"), "{format: 1, extends: kickabout}");
    Files.writeString(team.resolve("rules.yaml"), "forward: '!(pass & backward)'");
    try (RelayServer server = RelayServer.start()) {
      server.blowTheFinalWhistle();
      assertThat(
              run(
                  "join",
                  "2d",
                  "--host",
                  "127.0.0.1",
                  "--port",
                  Integer.toString(server.port()),
                  "--players",
                  "1",
                  "--team",
                  team.toString(),
                  "--rule",
                  "!lost",
                  "--json"))
          .as(err.toString())
          .isZero();
    }

    assertThat(new ObjectMapper().readTree(out.toString()).findValuesAsText("rule"))
        .containsExactly("!(pass & backward)", "!lost");
  }

  @Test
  void trackNamesAMissingTrace(@TempDir Path folder) {
    assertThat(run("track", folder.resolve("gone.txt").toString())).isEqualTo(Exit.BAD_INPUT);
    assertThat(err.toString()).contains("gone.txt: no such file");
  }

  @Test
  void trackPlacesTheRightTeamsPlayerWithinFiveCentimetresOnAverage() throws IOException {
    Path traces = Path.of(System.getProperty("kickabout.shared"), "league2d", "traces");
    assumeTrue(Files.exists(traces), "needs " + traces);

    assertThat(run("track", traces.resolve("right10.trace.txt.gz").toString())).isZero();
    List<String> rows = out.toString().lines().skip(1).toList();
    try (InputStream in =
        new GZIPInputStream(Files.newInputStream(traces.resolve("right10.truth.tsv.gz")))) {
      Stream<String> truth =
          new String(in.readAllBytes(), StandardCharsets.US_ASCII).lines().skip(1);
      assertThat(
              truth
                  .mapToDouble(row -> position(row).distanceTo(position(rows.get(step(row)))))
                  .average()
                  .orElseThrow())
          .isLessThan(0.05);
    }
  }

  private static int step(String row) {
    return Integer.parseInt(row.substring(0, row.indexOf('\t')));
  }

  private static FieldPoint position(String row) {
    String[] cells = row.split("\t", -1);
    return new FieldPoint(Double.parseDouble(cells[2]), Double.parseDouble(cells[3]));
  }
}
