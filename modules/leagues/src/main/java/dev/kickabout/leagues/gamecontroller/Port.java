package dev.kickabout.leagues.gamecontroller;

import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.function.BiConsumer;
import org.apache.commons.io.IOUtils;

/** A UDP port that never blocks, and that other programs on the robot may share. */
final class Port implements AutoCloseable {
  /** A flood must not hold up the answer to a robot's line. */
  private static final int MOST_AT_ONCE = 256;

  private final DatagramChannel channel;
  private final ByteBuffer buffer = ByteBuffer.allocate(1024);

  private Port(DatagramChannel channel) {
    this.channel = channel;
  }

  static Port open(InetSocketAddress address) {
    DatagramChannel channel = null;
    try {
      channel = DatagramChannel.open(StandardProtocolFamily.INET);
      channel
          .setOption(StandardSocketOptions.SO_REUSEADDR, true)
          .setOption(StandardSocketOptions.SO_BROADCAST, true)
          .bind(address)
          .configureBlocking(false);
      return new Port(channel);
    } catch (IOException | IllegalArgumentException failure) {
      IOUtils.closeQuietly(channel);
      throw new InputException(
          Place.of(address.getHostString() + ":" + address.getPort()),
          "cannot listen for UDP here (" + failure + ")",
          "If the port is taken, stop the program that has it. The address must be an IPv4 one of this machine.");
    }
  }

  /** Hands over each datagram that has come, with its sender. */
  void drain(BiConsumer<ByteBuffer, InetSocketAddress> reader) throws IOException {
    for (int count = 0;
        count < MOST_AT_ONCE && channel.receive(buffer.clear()) instanceof InetSocketAddress sender;
        count++) {
      reader.accept(buffer.flip(), sender);
    }
  }

  void send(ByteBuffer datagram, InetSocketAddress to) throws IOException {
    channel.send(datagram, to);
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(channel);
  }
}
