package dev.kickabout.replay.serverlog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.truth.Event;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.game.truth.Truth.TrueBall;
import dev.kickabout.game.truth.Truth.TruePlayer;
import dev.kickabout.replay.recording.Header;
import dev.kickabout.replay.recording.Recording;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerLogTest {
  private static final String TEXT =
      """
      ULG5
      (server_param (goal_width 10)(simulator_step 100)(coach_msg_file ""))
      (playmode 1 kick_off_r)
      (team 1 Lions null 0 0)
      (show 1 ((b) 1 2 0.5 0.25) ((l 1) 0 0x9 -49 3 0 0 90 -30 (v l 90) (s 8000 1 1 1) (f r 2) (c 0 0)) \
      ((l 2) 0 0 -3 -37 0 0 0 0 (v h 90) (s 8000 1 1 1) (c 0 0)) \
      ((r 2) 0 0x3 5 0 0 0 0 0 7.5 -2 (v h 90) (s 8000 1 1 1) (c 0 0)))
      (msg 1 1 "(team_graphic_l (0 0 "8 8 1 1"))")
      (playmode 1 offside_l)
      (team 1 Lions null 0 1)
      (show 1 ((b) 0 0 0 0))
      (playmode 2 time_over)
      """;

  private static final String JSON =
      """
      [
      {"server_param":{"goal_width":10,"simulator_step":100,"coach_msg_file":""}},
      {"playmode":{"time":1,"mode":"kick_off_r"}},
      {"team":{"time":1,"l":{"name":"Lions","score":0},"r":{"name":null,"score":0}}},
      {"show":{"time":1,"ball":{"x":1,"y":2,"vx":0.5,"vy":0.25},"players":[\
      {"side":"l","unum":1,"state":9,"x":-49,"y":3,"vx":0,"vy":0,"body":90,"neck":-30},\
      {"side":"r","unum":2,"state":3,"x":5,"y":0,"vx":0,"vy":0,"body":0,"neck":0}]}},
      {"playmode":{"time":1,"mode":"offside_l"}},
      {"team":{"time":1,"l":{"name":"Lions","score":0},"r":{"name":null,"score":1}}},
      {"show":{"time":1,"stime":1,"ball":{"x":0,"y":0,"vx":0,"vy":0},"players":[]}},
      {"playmode":{"time":2,"mode":"time_over"}}
      ]
      """;

  private static final String JSON_18 =
      """
      JSON
      [
      {"type":"header","version":"18.1.3"},
      {"type":"server_param","params":{"goal_width":10,"simulator_step":100}},
      {"type":"playmode","time":1,"mode":"kick_off_r"},
      {"type":"team","time":1,"teams":[{"side":"l","name":"Lions","score":0},{"side":"r","name":null,"score":0}]},
      {"type":"show","time":1,"ball":{"x":1,"y":2,"vx":0.5,"vy":0.25},"players":[\
      {"side":"l","unum":1,"type":0,"state":9,"x":-49,"y":3,"vx":0,"vy":0,"body":90,"neck":-30},\
      {"side":"r","unum":2,"type":0,"state":3,"x":5,"y":0,"vx":0,"vy":0,"body":0,"neck":0}]},
      {"type":"playmode","time":1,"mode":"offside_l"},
      {"type":"team","time":1,"teams":[{"side":"l","name":"Lions","score":0},{"side":"r","name":null,"score":1}]},
      {"type":"show","time":1,"stime":1,"ball":{"x":0,"y":0,"vx":0,"vy":0},"players":[]},
      {"type":"playmode","time":2,"mode":"time_over"}
      ]
      """;

  @TempDir Path folder;

  @Test
  void aTextLogIsToldInOurFrameAndUnits() throws IOException {
    Read read = read(bytes(TEXT));
    Truth first = read.truths().get(0);
    TruePlayer keeper = first.players().get(0);

    assertThat(first.ball()).contains(new TrueBall(new FieldPoint(1, -2), new Vector(5, -2.5), 0));
    assertThat(first.players())
        .extracting(TruePlayer::team)
        .containsExactly(Team.OURS, Team.THEIRS);
    assertThat(keeper.pose().position()).isEqualTo(new FieldPoint(-49, -3));
    assertThat(keeper.pose().heading()).isCloseTo(-Math.PI / 2, within(1e-6));
    assertThat(keeper.headYaw()).isCloseTo(Math.PI / 6, within(1e-6));
    assertThat(first.goals().get(0).mouth().length()).isEqualTo(10);
    assertThat(first.events())
        .containsExactly(
            new Event(Event.Type.KICK, Team.THEIRS, 2, ""),
            new Event(Event.Type.RESTART, Team.THEIRS, 0, ""));
    assertThat(read.truths().get(1).events())
        .containsExactly(
            new Event(Event.Type.FOUL, Team.OURS, 0, "offside"),
            new Event(Event.Type.GOAL, Team.THEIRS, 0, ""));
    assertThat(read.truths()).extracting(Truth::time).containsExactly(0.1, 0.2);
    assertThat(read.names()).containsExactly("Lions", "right");
    assertThat(read.whole()).isTrue();
  }

  @Test
  void everyFormOfALogGivesTheSameMatch() throws IOException {
    Read clean = read(bytes(TEXT));
    for (String log : List.of(TEXT, JSON, JSON_18)) {
      assertThat(read(bytes(log))).isEqualTo(clean);
      assertThat(read(gzipped(log))).isEqualTo(clean);
      assertThat(read(bytes("\uFEFF" + log.replace("\n", "\r\n\r\n").strip()))).isEqualTo(clean);
    }
  }

  @Test
  void aLogThatIsCutAnywhereAfterItsFirstStepOpensAndSaysSo() throws IOException {
    for (String log : List.of(TEXT, JSON)) {
      for (int cut = log.indexOf("offside"); cut < log.indexOf("time_over"); cut += 3) {
        Read read = read(bytes(log.substring(0, cut)));
        assertThat(read.truths()).isNotEmpty();
        assertThat(read.whole()).isFalse();
      }
      byte[] archive = gzipped(log);
      assertThat(read(Arrays.copyOf(archive, archive.length - 20)).truths()).isNotEmpty();
    }
  }

  @Test
  void aBrokenRecordIsNamedByItsLine() {
    assertThatThrownBy(() -> read(bytes(TEXT.replace("-49 3", "-49 three"))))
        .hasMessageContaining("match.rcg:5: a number");
    assertThatThrownBy(() -> read(bytes(JSON.replace("\"x\":-49,", ""))))
        .hasMessageContaining("match.rcg:5: the number 'x'");
    assertThatThrownBy(() -> read(bytes(JSON.replace("\"x\":-49,", "?"))))
        .hasMessageContaining("match.rcg:5: this record is not JSON");
  }

  @ParameterizedTest
  @CsvSource({
    "'', neither",
    "hello, neither",
    "ULG6, before its first step",
    "ULG3, game_log_version"
  })
  void otherFilesAreRefusedWithTheCause(String text, String cause) {
    assertThatThrownBy(() -> read(bytes(text)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource({"helios-vs-helios.rcg.gz, 1640, 1, false", "short-json.rcg.gz, 59, 0, true"})
  void theRealServersLogsOpen(String name, int steps, int theirGoals, boolean whole)
      throws IOException {
    Path log = Path.of(System.getProperty("kickabout.shared"), "league2d", "logs", name);
    assumeTrue(Files.exists(log), "the shared logs are not here");

    Read read = read(Files.readAllBytes(log));

    assertThat(read.truths()).hasSize(steps).allMatch(truth -> truth.players().size() == 22);
    assertThat(read.truths().get(steps - 1).game().theirs()).isEqualTo(theirGoals);
    assertThat(read.whole()).isEqualTo(whole);
  }

  private Read read(byte[] log) throws IOException {
    try (OpenedRun opened = OpenedRun.open(Files.write(folder.resolve("match.rcg"), log))) {
      Recording recording = opened.recording();
      return new Read(
          recording.header().sides().stream().map(Header.Side::name).toList(),
          recording.truths().rest(),
          recording.whole());
    }
  }

  private static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  private static byte[] gzipped(String text) throws IOException {
    ByteArrayOutputStream archive = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(archive)) {
      out.write(bytes(text));
    }
    return archive.toByteArray();
  }

  private record Read(List<String> names, List<Truth> truths, boolean whole) {}
}
