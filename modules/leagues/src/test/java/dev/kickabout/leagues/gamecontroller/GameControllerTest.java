package dev.kickabout.leagues.gamecontroller;

import static dev.kickabout.leagues.bridge.Talker.walks;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kickabout.game.GameState;
import dev.kickabout.game.Message;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.pitch.PitchFile;
import dev.kickabout.leagues.bridge.Talker;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Drives a bridged robot over loopback, where a datagram has arrived by the time it is sent. */
class GameControllerTest {
  private final List<String> warnings = new ArrayList<>();
  private final DatagramSocket referee = new DatagramSocket(new InetSocketAddress("127.0.0.1", 0));
  private final GameController.Addresses addresses =
      new GameController.Addresses(free(), free(), referee.getLocalPort());
  private final GameController controller =
      new GameController(Sheet.TEAM, PitchFile.builtIn("spl"), addresses, warnings::add);
  private final Talker robots = new Talker(5, controller);
  private double time;

  GameControllerTest() throws IOException {}

  private static InetSocketAddress free() throws IOException {
    try (DatagramSocket probe = new DatagramSocket(new InetSocketAddress("127.0.0.1", 0))) {
      return new InetSocketAddress("127.0.0.1", probe.getLocalPort());
    }
  }

  @AfterEach
  void closePorts() {
    controller.close();
    referee.close();
  }

  private void send(byte[] bytes, InetSocketAddress to) throws IOException {
    referee.send(new DatagramPacket(bytes, bytes.length, to));
  }

  /** Robot 3's mode half a second on, after this packet, and whether it walks. */
  private String after(Sheet sheet) throws IOException {
    send(sheet.bytes, addresses.control());
    return line("");
  }

  private String line(String more) {
    time += 0.5;
    JsonNode answer = robots.say("{'number': 3, 'objects': [], 'time': " + time + more + "}");
    return answer.required("mode").asText() + (walks(answer) ? " walks" : " stands");
  }

  @ParameterizedTest
  @ValueSource(ints = {18, 19, 20})
  void takesARobotThroughAMatch(int version) throws IOException {
    Sheet sheet = new Sheet(version).kicking(Sheet.TEAM);
    assertThat(line("")).isEqualTo("before-kick-off stands");
    assertThat(after(sheet)).isEqualTo("before-kick-off stands");
    assertThat(after(sheet.state(1).secondaryTime(45))).isEqualTo("ready walks");
    assertThat(after(sheet.state(2).secondaryTime(0))).isEqualTo("set stands");
    assertThat(after(sheet.state(3).secondaryTime(10).secondsLeft(590)))
        .isEqualTo("kick-off walks");
    assertThat(robots.bench.last().game())
        .isEqualTo(new GameState(PlayMode.KICK_OFF, Team.OURS, 2, 1, 10));
    assertThat(after(sheet.secondaryTime(0).penalty(2, 1).penalty(4, 1)))
        .isEqualTo("play-on walks");
    assertThat(after(sheet.penalty(3, 5))).isEqualTo("play-on stands");
    assertThat(robots.bench.last().condition().penalised()).isTrue();
    assertThat(after(sheet.penalty(3, 0))).isEqualTo("play-on walks");
    assertThat(robots.bench.last().condition().carried()).isTrue();
    assertThat(after(sheet.state(4))).isEqualTo("over stands");
  }

  @ParameterizedTest
  @CsvSource({
    "18, 1, goal-kick",
    "18, 3, corner-kick",
    "18, 4, kick-in",
    "19, 1, free-kick",
    "19, 3, penalty-kick",
    "20, 2, indirect-free-kick",
    "20, 6, corner-kick"
  })
  void readsEachVersionsSetPlays(int version, int code, String mode) throws IOException {
    assertThat(after(new Sheet(version).state(3).put(11, code).kicking(Sheet.OTHER_TEAM)))
        .isEqualTo(mode + " walks");
    assertThat(robots.bench.last().game().restart()).isEqualTo(Team.THEIRS);
  }

  @ParameterizedTest
  @ValueSource(ints = {18, 19, 20})
  void standsInATimeoutAndLocalisesAfreshAfterIt(int version) throws IOException {
    assertThat(after(new Sheet(version).state(3))).isEqualTo("play-on walks");
    assertThat(after(new Sheet(version).state(0).put(9, 3))).isEqualTo("before-kick-off stands");
    assertThat(after(new Sheet(version).state(1))).isEqualTo("ready walks");
    assertThat(robots.bench.last().condition().carried()).isTrue();
  }

  @Test
  void takesByteEightForAStopOnlyFromVersionNineteen() throws IOException {
    assertThat(after(new Sheet(18).state(3).put(8, 1))).isEqualTo("play-on walks");
    assertThat(after(new Sheet(19).state(3).put(8, 1))).isEqualTo("stopped stands");
  }

  @Test
  void startsOnTheWhistleAndStopsIfThePacketsNeverBearItOut() throws IOException {
    after(new Sheet(18).state(2).kicking(Sheet.TEAM));
    assertThat(line(", 'whistle': true")).isEqualTo("kick-off walks");
    time += 8;
    assertThat(line("")).isEqualTo("kick-off walks");
    time += 2;
    assertThat(line("")).isEqualTo("play-on walks");
    time += 6;
    assertThat(line("")).isEqualTo("set stands");
  }

  @Test
  void ignoresAndCountsForeignAndShortPackets() throws IOException {
    after(new Sheet(20).state(3));
    send(new byte[0], addresses.control());
    send(Arrays.copyOf(new Sheet(20).state(4).bytes, 157), addresses.control());
    send(new Sheet(20).state(4).put(0, 'X').bytes, addresses.control());
    send(new Sheet(20).state(4).put(4, 17).bytes, addresses.control());
    send(new Sheet(20).state(4).put(88, 7).bytes, addresses.control());
    send(new Sheet(20).state(5).bytes, addresses.control());
    send(new byte[14], addresses.team());
    assertThat(line("")).isEqualTo("play-on walks");
    controller.close();
    assertThat(warnings).singleElement().asString().contains("1 packets read, 7 foreign");
  }

  @Test
  void answersWithAReturnPacket() throws IOException {
    send(new Sheet(18).bytes, addresses.control());
    line(", 'fallen': true");
    DatagramPacket answer = new DatagramPacket(new byte[64], 64);
    referee.setSoTimeout(10_000);
    referee.receive(answer);
    ByteBuffer bytes = ByteBuffer.wrap(answer.getData()).order(ByteOrder.LITTLE_ENDIAN);
    assertThat(answer.getLength()).isEqualTo(32);
    assertThat(answer.getData()).startsWith('R', 'G', 'r', 't', 4, 3, Sheet.TEAM, 1);
    assertThat(IntStream.range(2, 8).mapToObj(index -> bytes.getFloat(4 * index)))
        .containsExactly(-1000f, 0f, 0f, 0.25f, 200f, 0f);
  }

  @Test
  void hearsATeammateInAnotherProcess() throws IOException {
    after(new Sheet(18).state(3));
    send(Packets.teamMessage(new Packets.Said(4, new Message(77))).array(), addresses.team());
    line("");
    assertThat(robots.bench.last().heard()).containsExactly(new Message(77));
  }

  @Test
  void spendsMostOfTheBudgetAndNoMoreEvenIfTheRefereeNeverCounts() throws IOException {
    Sheet sheet = new Sheet(18).state(3);
    for (int second = 0; second < 1500; second++) {
      send(
          sheet
              .put(12, second < 600 ? 1 : 0)
              .secondsLeft((second < 600 ? 600 : 1200) - second)
              .bytes,
          addresses.control());
      for (int number = 1; number <= 5; number++) {
        robots.say("{'number': " + number + ", 'time': " + second + "}");
      }
    }
    controller.close();
    Matcher sent = Pattern.compile("(\\d+) team messages").matcher(warnings.get(0));
    assertThat(sent.find()).isTrue();
    assertThat(Integer.parseInt(sent.group(1))).isBetween(1000, 1200);
  }

  @Test
  void staysWithinTheBudgetWhenEveryRobotCountsAloneAndThePacketsLag() {
    List<MessageQuota> budgets = Stream.generate(MessageQuota::new).limit(5).toList();
    double[] spokeAt = new double[5];
    Deque<Integer> counts = new ArrayDeque<>(Collections.nCopies(30, 1200));
    int left = 1200;
    for (int tenth = 0; tenth < 15_000; tenth++) {
      counts.add(left);
      Sheet sheet =
          new Sheet(18).put(12, 0).secondsLeft(1200 - tenth / 10).messagesLeft(counts.remove());
      for (int robot = 0; robot < 5; robot++) {
        budgets
            .get(robot)
            .update(ControlPacket.read(ByteBuffer.wrap(sheet.bytes), Sheet.TEAM).orElseThrow());
        if (budgets.get(robot).spend(tenth / 10.0 - spokeAt[robot])) {
          spokeAt[robot] = tenth / 10.0;
          left--;
        }
      }
    }
    assertThat(left).isBetween(0, 100);
  }

  @Test
  void saysThatThePortIsTaken() {
    InetSocketAddress taken = new InetSocketAddress("127.0.0.1", referee.getLocalPort());
    assertThatThrownBy(
            () ->
                new GameController(
                    1,
                    PitchFile.builtIn("spl"),
                    new GameController.Addresses(taken, taken, 1),
                    warnings::add))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("cannot listen");
  }
}
