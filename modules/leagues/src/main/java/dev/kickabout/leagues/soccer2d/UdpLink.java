package dev.kickabout.leagues.soccer2d;

import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.leagues.internal.MalformedMessage;
import dev.kickabout.leagues.internal.SExpression;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;

/** One client's socket. After the first answer it talks only to the port that gave it. */
final class UdpLink implements AutoCloseable {
  private static final int LONGEST_DATAGRAM = 8192;
  private static final int GREETINGS = 3;
  private static final Duration GREETING_WAIT = Duration.ofMillis(1200);

  /** Holds the parameters, and the reports that pile up while the rest of the team joins. */
  private static final int BUFFER_BYTES = 1 << 20;

  private final DatagramSocket socket;
  private final DatagramPacket packet =
      new DatagramPacket(new byte[LONGEST_DATAGRAM], LONGEST_DATAGRAM);
  private final InetSocketAddress server;
  private SocketAddress peer;
  private boolean answered;

  UdpLink(InetSocketAddress server) {
    this.server = server;
    peer = server;
    try {
      boolean local = server.getAddress().isLoopbackAddress();
      socket = new DatagramSocket(0, local ? server.getAddress() : null);
      socket.setReceiveBufferSize(BUFFER_BYTES);
    } catch (SocketException failure) {
      throw broken(failure);
    }
  }

  /**
   * Sends an {@code init} or a {@code reconnect} until it is answered.
   *
   * @return the answer, which starts with the same word or {@code error}; empty if there is none
   */
  Optional<SExpression> greet(String init) {
    for (int greeting = 0; greeting < GREETINGS; greeting++) {
      send(init);
      long deadline = System.nanoTime() + GREETING_WAIT.toNanos();
      while (System.nanoTime() < deadline) {
        Optional<SExpression> answer =
            receive(Duration.ofNanos(deadline - System.nanoTime()))
                .filter(message -> Set.of("init", "reconnect", "error").contains(message.head()));
        if (answer.isPresent()) {
          answered = !answer.get().head().equals("error");
          peer = answered ? packet.getSocketAddress() : server;
          return answer;
        }
      }
    }
    return Optional.empty();
  }

  void send(String datagram) {
    byte[] bytes = (datagram + '\0').getBytes(StandardCharsets.US_ASCII);
    try {
      socket.send(new DatagramPacket(bytes, bytes.length, peer));
    } catch (IOException failure) {
      throw broken(failure);
    }
  }

  /** The next message, or nothing if none comes in time. What cannot be read is passed over. */
  Optional<SExpression> receive(Duration wait) {
    long deadline = System.nanoTime() + wait.toNanos();
    try {
      do {
        socket.setSoTimeout((int) Math.max(1, (deadline - System.nanoTime()) / 1_000_000));
        socket.receive(packet);
        Optional<SExpression> message = isFromServer() ? read() : Optional.empty();
        if (message.isPresent()) {
          return message;
        }
      } while (System.nanoTime() < deadline);
      return Optional.empty();
    } catch (SocketTimeoutException silence) {
      return Optional.empty();
    } catch (IOException failure) {
      throw broken(failure);
    }
  }

  /** A server with several addresses may give its first answer from another than we asked. */
  private boolean isFromServer() {
    return !answered || packet.getSocketAddress().equals(peer);
  }

  private Optional<SExpression> read() {
    try {
      String text = new String(packet.getData(), 0, packet.getLength(), StandardCharsets.US_ASCII);
      return SExpression.parse(text).stream().findFirst();
    } catch (MalformedMessage malformed) {
      return Optional.empty();
    }
  }

  Place place() {
    return Place.of(server.getHostString() + ":" + server.getPort());
  }

  private InputException broken(IOException failure) {
    return new InputException(
        place(),
        "cannot be reached (" + failure.getMessage() + ")",
        "Check --host and the network.");
  }

  @Override
  public void close() {
    socket.close();
  }
}
