package dev.kickabout.lab.server;

import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;

/** Hands out runs of three free ports: for players, the trainer and the coaches. */
final class Ports {
  private static final int FIRST = 16_000;
  private static final int RUNS = 3000;
  private static final int ANSWER_MILLISECONDS = 300;

  /** Two runs of Kickabout at once start at different ports. */
  private int next = (int) (ProcessHandle.current().pid() * 97 % RUNS);

  synchronized int take() {
    for (int tried = 0; tried < RUNS; tried++) {
      int port = FIRST + 3 * (next++ % RUNS);
      if (IntStream.range(port, port + 3).allMatch(Ports::isFree)) {
        return port;
      }
    }
    throw new InputException(
        Place.of("--server"),
        "no free ports from " + FIRST + " up",
        "End the programs that hold them.");
  }

  /**
   * Whether a server listens: it answers an unknown command, while its first words sit in a buffer.
   */
  static boolean answers(int port) throws IOException {
    byte[] knock = "(knock)".getBytes(StandardCharsets.US_ASCII);
    try (DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
      socket.setSoTimeout(ANSWER_MILLISECONDS);
      socket.send(new DatagramPacket(knock, knock.length, InetAddress.getLoopbackAddress(), port));
      socket.receive(new DatagramPacket(knock, knock.length));
      return true;
    } catch (SocketTimeoutException silent) {
      return false;
    }
  }

  private static boolean isFree(int port) {
    try (DatagramSocket udp = new DatagramSocket(port, InetAddress.getLoopbackAddress());
        ServerSocket tcp = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
      return udp.isBound() && tcp.isBound();
    } catch (IOException taken) {
      return false;
    }
  }
}
