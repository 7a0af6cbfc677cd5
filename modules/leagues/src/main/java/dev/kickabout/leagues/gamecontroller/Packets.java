package dev.kickabout.leagues.gamecontroller;

import dev.kickabout.game.Message;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.RobotPoint;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** The datagrams that robots send. */
final class Packets {
  private static final int RETURN_BYTES = 32;
  private static final byte RETURN_VERSION = 4;
  private static final double MILLIMETRES = 1000;

  /** "Kick", then the version of our team message. */
  private static final byte[] TEAM_HEADER = {'K', 'i', 'c', 'k', 1};

  private static final int TEAM_BYTES = TEAM_HEADER.length + 1 + Long.BYTES;

  /** A team message and the shirt number of its sender. */
  record Said(int sender, Message message) {}

  private Packets() {}

  /** The return packet, which tells the referee that a robot is alive. */
  static ByteBuffer status(int team, int number, boolean fallen, Belief belief) {
    Pose pose = belief.self().pose();
    RobotPoint ball =
        belief.ball().map(seen -> pose.toRobot(seen.position())).orElse(RobotPoint.HERE);
    return ByteBuffer.allocate(RETURN_BYTES)
        .order(ByteOrder.LITTLE_ENDIAN)
        .put("RGrt".getBytes(StandardCharsets.US_ASCII))
        .put(new byte[] {RETURN_VERSION, (byte) number, (byte) team, (byte) (fallen ? 1 : 0)})
        .putFloat((float) (pose.position().x() * MILLIMETRES))
        .putFloat((float) (pose.position().y() * MILLIMETRES))
        .putFloat((float) pose.heading())
        .putFloat(belief.ball().map(seen -> (float) seen.age()).orElse(-1f))
        .putFloat((float) (ball.ahead() * MILLIMETRES))
        .putFloat((float) (ball.left() * MILLIMETRES))
        .flip();
  }

  static ByteBuffer teamMessage(Said said) {
    return ByteBuffer.allocate(TEAM_BYTES)
        .put(TEAM_HEADER)
        .put((byte) said.sender())
        .putLong(said.message().bits())
        .flip();
  }

  static Optional<Said> readTeamMessage(ByteBuffer datagram) {
    if (datagram.remaining() != TEAM_BYTES
        || !datagram.slice(0, TEAM_HEADER.length).equals(ByteBuffer.wrap(TEAM_HEADER))) {
      return Optional.empty();
    }
    long bits = datagram.getLong(TEAM_HEADER.length + 1);
    return bits >>> Message.SIZE == 0
        ? Optional.of(new Said(datagram.get(TEAM_HEADER.length), new Message(bits)))
        : Optional.empty();
  }
}
