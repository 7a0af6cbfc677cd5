package dev.kickabout.cli;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.nio.charset.StandardCharsets;

/** A 2D server for one player and its coach, with a clock, that passes the coach's words on. */
final class RelayServer implements AutoCloseable {
  private final DatagramSocket players;
  private final DatagramSocket coach;
  private final Thread clock = new Thread(this::run);
  private volatile boolean over;

  private RelayServer(DatagramSocket players, DatagramSocket coach) {
    this.players = players;
    this.coach = coach;
  }

  /** The coach's port is two above the players'. */
  static RelayServer start() throws SocketException {
    while (true) {
      DatagramSocket players = new DatagramSocket(0, InetAddress.getLoopbackAddress());
      try {
        RelayServer server =
            new RelayServer(
                players, new DatagramSocket(players.getLocalPort() + 2, players.getLocalAddress()));
        server.clock.start();
        return server;
      } catch (SocketException | IllegalArgumentException taken) {
        players.close();
      }
    }
  }

  int port() {
    return players.getLocalPort();
  }

  void blowTheFinalWhistle() {
    over = true;
  }

  private void run() {
    try {
      players.connect(receive(players).getSocketAddress());
      send(players, "(init l 1 play_on)");
      coach.connect(receive(coach).getSocketAddress());
      send(coach, "(init l ok)");
      coach.setSoTimeout(100);
      int cycle = 1;
      for (; !over; cycle++) {
        send(
            players,
            "(sense_body "
                + cycle
                + " (view_mode high narrow) (stamina 8000 1 130600) (speed 0 0) (head_angle 0) (kick 0) (dash 0) (turn 0) (say 0) (turn_neck "
                + cycle
                + ") (catch 0) (move 0) (change_view 0) (change_focus 0) (arm (movable 0) (expires 0) (target 0 0) (count 0))"
                + " (focus (target none) (count 0)) (tackle (expires 0) (count 0)) (collision none) (foul (charged 0) (card none)) (focus_point 0 0))");
        send(
            players,
            "(see " + cycle + " ((f c) 10 0) ((f g r t) 62.8 -6) ((b) 10 0) ((l r) 62.8 -90))");
        relay(cycle);
      }
      send(players, "(hear " + cycle + " referee time_over)");
    } catch (IOException closed) {
      // The test is over.
    }
  }

  private void relay(int cycle) throws IOException {
    try {
      DatagramPacket packet = receive(coach);
      String said =
          new String(packet.getData(), 0, packet.getLength() - 2, StandardCharsets.US_ASCII);
      if (said.startsWith("(say ")) {
        send(
            players,
            "(hear " + cycle + " online_coach_left " + said.substring("(say ".length()) + ")");
      }
      send(coach, "(ok " + said.substring(1).split(" ", -1)[0] + ")");
    } catch (SocketTimeoutException silent) {
      // That was the cycle's length.
    }
  }

  private static DatagramPacket receive(DatagramSocket socket) throws IOException {
    DatagramPacket packet = new DatagramPacket(new byte[8192], 8192);
    socket.receive(packet);
    return packet;
  }

  private static void send(DatagramSocket socket, String message) throws IOException {
    byte[] bytes = (message + '\0').getBytes(StandardCharsets.US_ASCII);
    socket.send(new DatagramPacket(bytes, bytes.length));
  }

  @Override
  public void close() {
    players.close();
    coach.close();
  }
}
