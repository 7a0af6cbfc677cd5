package dev.kickabout.leagues.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickabout.bodies.humanoid.Humanoid;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.intent.Action;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class BridgeTest {
  private static final String LINE = "{\"time\": 1, \"objects\": []}";

  private final Bridge bridge =
      new Bridge(
          new EagerPlayers(), new Humanoid(), 2, new NoReferee(Optional.empty()), warning -> {});

  @Test
  void answersEveryLineWithOneLineWhateverItsEndsAndSize() throws IOException {
    String input =
        "\uFEFF" + LINE + "\r\n\n" + " ".repeat(LineReader.MOST_BYTES) + LINE + "\n" + LINE;
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    bridge.serve(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), out);
    assertThat(out.toString(StandardCharsets.UTF_8).lines())
        .satisfiesExactly(
            answer -> assertThat(answer).contains("walk"),
            answer -> assertThat(answer).contains("line 2: not a JSON object"),
            answer -> assertThat(answer).contains("line 3: longer than the limit of 8 MiB"),
            answer -> assertThat(answer).contains("walk"));
  }

  @Test
  void servesOneRobotWhileAnotherIsSilentOrGone() throws IOException {
    CompletableFuture<Void> listening;
    try (ServerSocket socket = Bridge.bind(new InetSocketAddress("127.0.0.1", 0));
        Socket second = new Socket("127.0.0.1", socket.getLocalPort())) {
      listening = CompletableFuture.runAsync(() -> bridge.listen(socket));
      try (Socket first = new Socket("127.0.0.1", socket.getLocalPort())) {
        assertThat(ask(first)).contains("\"number\":1");
        assertThat(ask(second)).contains("\"number\":2");
        first.setSoLinger(true, 0);
      }
      assertThat(ask(second)).contains("\"number\":2");
    }
    listening.join();
  }

  @Test
  void rehearsesWithLinesThatAreAllAccepted() {
    EagerPlayers bench = new EagerPlayers();
    bench.action = new Action.Kick(0, 1, 0, 0.1);
    Bridge.rehearse(bench, new Humanoid(), 1);
    assertThat(bench.percepts).hasSize(1000);
  }

  @Test
  void saysThatAPortIsTaken() throws IOException {
    try (ServerSocket taken = Bridge.bind(new InetSocketAddress("127.0.0.1", 0))) {
      assertThatThrownBy(
              () -> Bridge.bind(new InetSocketAddress("127.0.0.1", taken.getLocalPort())))
          .isInstanceOf(InputException.class)
          .hasMessageContaining(":" + taken.getLocalPort() + ": cannot listen");
    }
  }

  private static String ask(Socket robot) throws IOException {
    robot.getOutputStream().write((LINE + "\n").getBytes(StandardCharsets.UTF_8));
    return new BufferedReader(new InputStreamReader(robot.getInputStream(), StandardCharsets.UTF_8))
        .readLine();
  }
}
