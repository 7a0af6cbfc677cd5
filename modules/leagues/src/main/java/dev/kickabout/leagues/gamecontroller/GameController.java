package dev.kickabout.leagues.gamecontroller;

import dev.kickabout.game.Fixture;
import dev.kickabout.game.Message;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.leagues.bridge.Mailboxes;
import dev.kickabout.leagues.bridge.Venue;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One team's link to the referee. It has no thread: its ports are read whenever a robot asks for a
 * ruling. Robots stand until the first packet, and play on by the last one if packets stop.
 */
public final class GameController implements Venue {
  public static final int CONTROL_PORT = 3838;

  /** In a packet, 255 stands for no team. */
  public static final int MOST_TEAM_NUMBER = 254;

  private static final int RETURN_PORT = 3939;
  private static final int TEAM_PORTS = 10_000;
  private static final double RETURN_SECONDS = 1;
  private static final double SILENT_SECONDS = 3;
  private static final double RESTART_METRES = 0.75;

  /** The smaller of the leagues' budgets: 1200 messages a match. */
  private static final double MESSAGES_PER_SECOND = 1;

  private final int team;
  private final Pitch pitch;
  private final Addresses addresses;
  private final Consumer<String> warnings;
  private final Port control;
  private final Port radio;
  private final MessageQuota quota = new MessageQuota();
  private final Mailboxes mailboxes = new Mailboxes();
  private Optional<ControlPacket> latest = Optional.empty();
  private Optional<InetSocketAddress> referee = Optional.empty();
  private long accepted;
  private long ignored;
  private long sent;
  private boolean networkFailed;
  private boolean closed;

  /**
   * Where packets come and go.
   *
   * @param control where to listen for the referee
   * @param team where to send team messages; they are listened for at the same port
   * @param returnPort the referee's port for return packets
   */
  public record Addresses(InetSocketAddress control, InetSocketAddress team, int returnPort) {
    /** The league's ports. Team messages are broadcast unless the referee is on loopback. */
    public static Addresses usual(
        InetSocketAddress control, int teamNumber, Optional<InetAddress> broadcast) {
      String usual =
          control.getAddress().isLoopbackAddress()
              ? control.getAddress().getHostAddress()
              : "255.255.255.255";
      String host = broadcast.map(InetAddress::getHostAddress).orElse(usual);
      return new Addresses(
          control, new InetSocketAddress(host, TEAM_PORTS + teamNumber), RETURN_PORT);
    }
  }

  /**
   * Opens the ports.
   *
   * @throws InputException if one is taken
   */
  public GameController(int team, Pitch pitch, Addresses addresses, Consumer<String> warnings) {
    this.team = team;
    this.pitch = pitch;
    this.addresses = addresses;
    this.warnings = warnings;
    control = Port.open(addresses.control());
    try {
      radio =
          Port.open(
              new InetSocketAddress(addresses.control().getAddress(), addresses.team().getPort()));
    } catch (InputException taken) {
      control.close();
      throw taken;
    }
  }

  @Override
  public Optional<Fixture> fixture() {
    return Optional.of(
        new Fixture(
            pitch, 2 * ControlPacket.HALF_SECONDS, false, RESTART_METRES, MESSAGES_PER_SECOND));
  }

  @Override
  public Pass admit(int number) {
    mailboxes.open(number);
    return new Robot(number);
  }

  /** Closes the ports, and says what passed through them. */
  @Override
  public synchronized void close() {
    if (closed) {
      return;
    }
    closed = true;
    receive();
    control.close();
    radio.close();
    warnings.accept(
        "GameController: "
            + accepted
            + " packets read, "
            + ignored
            + " foreign or malformed ones ignored, "
            + sent
            + " team messages sent.");
  }

  private void receive() {
    try {
      control.drain(this::readControl);
      radio.drain((datagram, sender) -> readTeam(datagram));
    } catch (IOException failure) {
      complain(failure);
    }
  }

  private void readControl(ByteBuffer datagram, InetSocketAddress sender) {
    Optional<ControlPacket> packet = ControlPacket.read(datagram, team);
    if (packet.isEmpty()) {
      ignored++;
      return;
    }
    accepted++;
    latest = packet;
    referee = Optional.of(new InetSocketAddress(sender.getAddress(), addresses.returnPort()));
    quota.update(packet.get());
  }

  private void readTeam(ByteBuffer datagram) {
    Optional<Packets.Said> said = Packets.readTeamMessage(datagram);
    if (said.isEmpty()) {
      ignored++;
    } else if (!mailboxes.isOpen(said.get().sender())) {
      mailboxes.post(said.get().sender(), said.get().message());
    }
  }

  private void send(Port port, ByteBuffer datagram, InetSocketAddress to) {
    try {
      port.send(datagram, to);
    } catch (IOException failure) {
      complain(failure);
    }
  }

  /** Wi-Fi comes and goes during a match, and play must not end with it. */
  private void complain(IOException failure) {
    if (!networkFailed && !closed) {
      warnings.accept("GameController: the network failed (" + failure + "); play goes on.");
    }
    networkFailed = true;
  }

  private final class Robot implements Pass {
    private final int number;
    private final ControllerState controllerState;
    private long packetsSeen;
    private double packetAt;
    private boolean silent;
    private boolean mayTalk;
    private double returnedAt = Double.NEGATIVE_INFINITY;
    private double spokeAt;

    Robot(int number) {
      this.number = number;
      this.controllerState = new ControllerState(number);
    }

    @Override
    public Ruling ruling(double time, boolean whistleHeard) {
      synchronized (GameController.this) {
        receive();
        noteSilence(time);
        Ruling ruling =
            controllerState.ruling(latest, time, whistleHeard, mailboxes.collect(number));
        mayTalk = !silent && !ruling.mustStand();
        return ruling;
      }
    }

    private void noteSilence(double time) {
      if (accepted > packetsSeen) {
        packetsSeen = accepted;
        packetAt = time;
        silent = false;
      } else if (!silent && time - packetAt > SILENT_SECONDS) {
        silent = true;
        warnings.accept(
            "GameController: no packet for team "
                + team
                + " at "
                + addresses.control().getHostString()
                + ":"
                + addresses.control().getPort()
                + " ("
                + ignored
                + " others ignored); robot "
                + number
                + (latest.isEmpty()
                    ? " stands. Check the team number; on a field, listen at 0.0.0.0."
                    : " goes by the last one, and sends no team messages."));
      }
    }

    @Override
    public void report(double time, Decision decision, boolean fallen) {
      synchronized (GameController.this) {
        if (referee.isPresent() && time - returnedAt >= RETURN_SECONDS) {
          returnedAt = time;
          send(control, Packets.status(team, number, fallen, decision.belief()), referee.get());
        }
        Optional<Message> message = decision.intent().say();
        if (message.isPresent() && mayTalk && quota.spend(time - spokeAt)) {
          spokeAt = time;
          sent++;
          mailboxes.post(number, message.get());
          send(
              radio,
              Packets.teamMessage(new Packets.Said(number, message.get())),
              addresses.team());
        }
      }
    }
  }
}
