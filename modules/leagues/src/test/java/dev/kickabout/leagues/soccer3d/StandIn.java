package dev.kickabout.leagues.soccer3d;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A server for one player, which answers each message with the next of its script. */
final class StandIn implements AutoCloseable {
  /** In a script: say nothing more, and wait for the player to hang up. */
  static final String SILENCE = "silence";

  private final ServerSocket socket = new ServerSocket(0, 8, InetAddress.getLoopbackAddress());
  private final List<String> received = Collections.synchronizedList(new ArrayList<>());

  /** Plays each script on a connection of its own, and hangs up at its end. */
  @SafeVarargs
  StandIn(List<String>... scripts) throws IOException {
    new Thread(() -> Stream.of(scripts).forEach(this::serve)).start();
  }

  private void serve(List<String> script) {
    try (Socket player = socket.accept()) {
      player.setTcpNoDelay(true);
      DataInputStream in = new DataInputStream(player.getInputStream());
      DataOutputStream out = new DataOutputStream(player.getOutputStream());
      for (String message : script) {
        received.add(new String(in.readNBytes(in.readInt()), StandardCharsets.US_ASCII));
        if (message.equals(SILENCE)) {
          in.readAllBytes();
          return;
        }
        out.writeInt(message.length());
        out.write(message.getBytes(StandardCharsets.US_ASCII));
      }
    } catch (IOException expected) {
      // The player has left, or the test is over.
    }
  }

  Lineup3d entrant(
      RobotType robotType, int patienceSeconds, Optional<Supplier<WalkingPolicy>> gait) {
    return new Lineup3d(
        robotType,
        socket.getInetAddress().getHostAddress(),
        socket.getLocalPort(),
        "Ours",
        1,
        Optional.empty(),
        Duration.ofSeconds(patienceSeconds),
        gait,
        Map.of(),
        (number, robot) -> robot);
  }

  List<String> received() {
    return received;
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
