package dev.kickabout.leagues.soccer2d;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.SocketAddress;
import java.net.SocketException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A small server on loopback that speaks the protocol, with a clock and no physics. */
final class StandIn implements AutoCloseable {
  private static final int WAIT_MILLIS = 5000;

  private final DatagramSocket door;
  private final DatagramSocket coachDoor;
  private final List<Connection> players = new ArrayList<>();
  private final List<String> received = new ArrayList<>();

  private static final class Connection {
    private final DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress());
    private int necks;

    Connection(SocketAddress client) throws SocketException {
      socket.connect(client);
    }
  }

  private StandIn(DatagramSocket door, DatagramSocket coachDoor) {
    this.door = door;
    this.coachDoor = coachDoor;
  }

  /** Takes a free port for the players and the one two above it for the coach. */
  static StandIn open() throws SocketException {
    while (true) {
      DatagramSocket door = new DatagramSocket(0, InetAddress.getLoopbackAddress());
      try {
        return new StandIn(
            door, new DatagramSocket(door.getLocalPort() + 2, door.getLocalAddress()));
      } catch (SocketException | IllegalArgumentException taken) {
        door.close();
      }
    }
  }

  Lineup2d lineup(int size, Lineup2d.Part part, Duration patience) {
    return new Lineup2d(
        door.getLocalAddress().getHostAddress(),
        door.getLocalPort(),
        "Us",
        size,
        part,
        List.of(),
        patience);
  }

  /** Turns a player away while play is on, and then takes it back. */
  void readmit(int refusals, String answer) throws IOException {
    for (int refusal = 0; refusal < refusals; refusal++) {
      refuse("cannot_reconnect_while_playon");
    }
    Connection player = new Connection(read(door).getSocketAddress());
    players.add(player);
    send(player.socket, answer);
    read(player.socket);
  }

  void admit(int count, String side, boolean synchronous) throws IOException {
    for (int number = 1; number <= count; number++) {
      Connection player = new Connection(read(door).getSocketAddress());
      players.add(player);
      send(player.socket, "(init " + side + " " + number + " before_kick_off)");
      send(
          player.socket,
          "(server_param (synch_mode " + (synchronous ? 1 : 0) + ")(team_l_start \"\"))");
      read(player.socket);
    }
  }

  void refuse(String error) throws IOException {
    door.connect(read(door).getSocketAddress());
    send(door, "(error " + error + ")");
  }

  /** Offers types that are faster the higher their id, and grants so many changes. */
  void serveCoach(int changes) throws IOException {
    coachDoor.connect(read(coachDoor).getSocketAddress());
    send(coachDoor, "(init l ok)");
    for (int type = 0; type < 18; type++) {
      send(coachDoor, "(player_type (id " + type + ")(dash_power_rate 0.00" + (45 + type) + "))");
    }
    for (int change = 0; change < changes; change++) {
      read(coachDoor);
      send(coachDoor, "(ok change_player_type)");
    }
  }

  void tellAll(String message) throws IOException {
    for (Connection player : players) {
      send(player.socket, message);
    }
  }

  /** Plays a cycle, and waits for each player's answer, whether or not it is synchronous. */
  void cycle(int cycle, boolean synchronous, Function<String, List<String>> network)
      throws IOException {
    for (Connection player : players) {
      for (String message : List.of(Lines.body(cycle, player.necks, 0), Lines.see(cycle))) {
        for (String datagram : network.apply(message)) {
          send(player.socket, datagram);
        }
      }
      if (synchronous) {
        send(player.socket, "(think)");
      }
    }
    for (Connection player : players) {
      read(player.socket);
      player.necks += received.get(received.size() - 1).contains("(turn_neck") ? 1 : 0;
    }
  }

  List<String> received() {
    return received;
  }

  private DatagramPacket read(DatagramSocket socket) throws IOException {
    DatagramPacket packet = new DatagramPacket(new byte[8192], 8192);
    socket.setSoTimeout(WAIT_MILLIS);
    socket.receive(packet);
    String text = new String(packet.getData(), 0, packet.getLength(), StandardCharsets.US_ASCII);
    assertThat(text).endsWith("\0");
    received.add(text.substring(0, text.length() - 1));
    return packet;
  }

  private static void send(DatagramSocket socket, String message) throws IOException {
    byte[] bytes = (message + '\0').getBytes(StandardCharsets.ISO_8859_1);
    socket.send(new DatagramPacket(bytes, bytes.length));
  }

  @Override
  public void close() {
    door.close();
    coachDoor.close();
    players.forEach(player -> player.socket.close());
  }
}
