package dev.kickabout.leagues.gamecontroller;

import java.nio.ByteBuffer;

/** For {@code dev/fuzz/run}: a datagram to the GameController's port or to the team's. */
public final class PacketFuzzer {
  private PacketFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    ControlPacket.read(ByteBuffer.wrap(input), 24).ifPresent(ControlPacket::matchSecondsLeft);
    Packets.readTeamMessage(ByteBuffer.wrap(input));
  }
}
