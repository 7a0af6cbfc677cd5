package dev.kickabout.leagues.soccer3d;

import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.IOUtils;

/** A connection on which each message is ASCII text after its length. No read waits for ever. */
final class FramedSocket implements AutoCloseable {
  private static final int MOST_BYTES = 4 << 20;
  private static final int SIMSPARK_ATTEMPTS = 3;

  private final Lineup3d lineup;
  private final Place place;
  private final Socket socket;
  private final DataInputStream in;

  private FramedSocket(Lineup3d lineup, Place place, Socket socket) throws IOException {
    this.lineup = lineup;
    this.place = place;
    this.socket = socket;
    this.in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
  }

  static FramedSocket open(Lineup3d lineup, int port) {
    Place place = Place.of(lineup.host() + ":" + port);
    Socket socket = new Socket();
    try {
      int millis = (int) lineup.patience().toMillis();
      socket.connect(new InetSocketAddress(lineup.host(), port), millis);
      socket.setSoTimeout(millis);
      socket.setTcpNoDelay(true);
      return new FramedSocket(lineup, place, socket);
    } catch (IOException failure) {
      IOUtils.closeQuietly(socket);
      throw new InputException(
          place,
          "no server answers (" + failure.getMessage() + ")",
          "Start " + lineup.robotType().server() + " first, or give its --host and ports.");
    }
  }

  /**
   * Connects and sends a player's first message. SimSpark in sync mode waits for ever for a player
   * whose body is not asked for within four cycles of its connecting, and only hanging up frees it.
   */
  static FramedSocket greet(Lineup3d lineup, String first) {
    int attempts = lineup.robotType() == RobotType.T1 ? 1 : SIMSPARK_ATTEMPTS;
    for (int attempt = 1; ; attempt++) {
      FramedSocket channel = open(lineup, lineup.port());
      try {
        channel.write(first);
        channel.awaitMessage((int) lineup.patience().toMillis() / attempts);
        return channel;
      } catch (IOException failure) {
        channel.close();
        if (attempt == attempts || !(failure instanceof SocketTimeoutException)) {
          throw channel.lost(failure);
        }
      }
    }
  }

  private void awaitMessage(int millis) throws IOException {
    int usual = socket.getSoTimeout();
    socket.setSoTimeout(millis);
    in.mark(1);
    in.readByte();
    in.reset();
    socket.setSoTimeout(usual);
  }

  Place place() {
    return place;
  }

  void send(String message) {
    try {
      write(message);
    } catch (IOException failure) {
      throw lost(failure);
    }
  }

  private void write(String message) throws IOException {
    byte[] text = message.getBytes(StandardCharsets.US_ASCII);
    socket
        .getOutputStream()
        .write(
            ByteBuffer.allocate(Integer.BYTES + text.length).putInt(text.length).put(text).array());
  }

  String receive() {
    try {
      return read();
    } catch (IOException failure) {
      throw lost(failure);
    }
  }

  private String read() throws IOException {
    int length = in.readInt();
    if (length < 0 || length > MOST_BYTES) {
      throw new InputException(
          place,
          "does not speak the 3D league's protocol",
          "Check the port; it must be that of " + lineup.robotType().server() + ".");
    }
    return new String(IOUtils.readFully(in, length), StandardCharsets.US_ASCII);
  }

  /** Stays until some messages have come, or the other end has lost interest. */
  void linger(int messages) {
    try {
      for (int count = 0; count < messages; count++) {
        read();
      }
    } catch (IOException expected) {
      // The players' own connections tell whether the server is still there.
    }
  }

  /** Whether the server has gone on to its next message. */
  boolean isBehind() {
    try {
      return in.available() > 0;
    } catch (IOException failure) {
      throw lost(failure);
    }
  }

  private InputException lost(IOException failure) {
    return failure instanceof SocketTimeoutException
        ? new InputException(
            place,
            "the server was silent for " + lineup.patience().toSeconds() + " s",
            "It must be "
                + lineup.robotType().server()
                + ". In sync mode one stale player holds it up: start it afresh, or give more --patience.")
        : new InputException(
            place,
            "the server went away",
            "See its own output for the cause, and start it afresh.");
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(socket);
  }
}
