package dev.kickabout.leagues.gamecontroller;

import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What one control packet says to one team.
 *
 * @param setPlay {@code PLAY_ON} where there is none
 * @param stopped play is halted, and nobody may move
 * @param secondsLeft in this half; negative in added time
 * @param secondaryTime the seconds left of the ready state, a kick-off or a set play
 * @param penalised the shirt numbers that are out of play
 */
record ControlPacket(
    State state,
    PlayMode setPlay,
    boolean stopped,
    boolean shootOut,
    boolean firstHalf,
    Team kicking,
    int secondsLeft,
    int secondaryTime,
    int playersPerTeam,
    int ourScore,
    int theirScore,
    int messagesLeft,
    Set<Integer> penalised) {

  static final int HALF_SECONDS = 600;

  private static final int MAGIC =
      ByteBuffer.wrap("RGme".getBytes(StandardCharsets.US_ASCII))
          .order(ByteOrder.LITTLE_ENDIAN)
          .getInt();
  private static final int HEADER_BYTES = 18;
  private static final int TEAM_HEADER_BYTES = 10;
  private static final int PLAYERS = 20;
  private static final int SHOOT_OUT = 1;
  private static final int TIMEOUT = 3;

  private static final List<PlayMode> SPL_SET_PLAYS =
      List.of(
          PlayMode.PLAY_ON,
          PlayMode.GOAL_KICK,
          PlayMode.FREE_KICK,
          PlayMode.CORNER_KICK,
          PlayMode.KICK_IN,
          PlayMode.PENALTY_KICK);
  private static final List<PlayMode> HSL_SET_PLAYS =
      List.of(
          PlayMode.PLAY_ON,
          PlayMode.FREE_KICK,
          PlayMode.INDIRECT_FREE_KICK,
          PlayMode.PENALTY_KICK,
          PlayMode.KICK_IN,
          PlayMode.GOAL_KICK,
          PlayMode.CORNER_KICK);

  /** By version. The penalty codes differ too, but in each of them 0 alone means "may play". */
  private static final Map<Integer, Layout> LAYOUTS =
      Map.of(
          18, new Layout(2, SPL_SET_PLAYS, State.STANDBY, false),
          19, new Layout(4, HSL_SET_PLAYS, State.FINISHED, true),
          20, new Layout(3, HSL_SET_PLAYS, State.FINISHED, true));

  /** In the order of their codes. */
  enum State {
    INITIAL,
    READY,
    SET,
    PLAYING,
    FINISHED,
    STANDBY
  }

  private record Layout(
      int playerBytes, List<PlayMode> setPlays, State lastState, boolean canStop) {
    int teamBytes() {
      return TEAM_HEADER_BYTES + PLAYERS * playerBytes;
    }
  }

  /** Reads a datagram, unless it is something else, malformed, or about other teams. */
  static Optional<ControlPacket> read(ByteBuffer datagram, int teamNumber) {
    ByteBuffer bytes = datagram.slice().order(ByteOrder.LITTLE_ENDIAN);
    if (bytes.limit() < HEADER_BYTES || bytes.getInt(0) != MAGIC) {
      return Optional.empty();
    }
    Layout layout = LAYOUTS.get(unsigned(bytes, 4));
    if (layout == null
        || bytes.limit() != HEADER_BYTES + 2 * layout.teamBytes()
        || unsigned(bytes, 10) > layout.lastState().ordinal()
        || unsigned(bytes, 11) >= layout.setPlays().size()) {
      return Optional.empty();
    }
    int right = HEADER_BYTES + layout.teamBytes();
    if (unsigned(bytes, HEADER_BYTES) == teamNumber) {
      return Optional.of(read(bytes, layout, HEADER_BYTES, right));
    }
    return unsigned(bytes, right) == teamNumber
        ? Optional.of(read(bytes, layout, right, HEADER_BYTES))
        : Optional.empty();
  }

  /** Reads a checked packet, given the offsets of the two teams. */
  private static ControlPacket read(ByteBuffer bytes, Layout layout, int ours, int theirs) {
    byte kicking = bytes.get(13);
    return new ControlPacket(
        // The GameController sends a timeout with the initial state: robots are in hand.
        bytes.get(9) == TIMEOUT ? State.INITIAL : State.values()[unsigned(bytes, 10)],
        layout.setPlays().get(unsigned(bytes, 11)),
        layout.canStop() && bytes.get(8) != 0,
        bytes.get(9) == SHOOT_OUT,
        bytes.get(12) != 0,
        kicking == bytes.get(ours)
            ? Team.OURS
            : kicking == bytes.get(theirs) ? Team.THEIRS : Team.NEITHER,
        bytes.getShort(14),
        bytes.getShort(16),
        unsigned(bytes, 6),
        unsigned(bytes, ours + 4),
        unsigned(bytes, theirs + 4),
        Short.toUnsignedInt(bytes.getShort(ours + 8)),
        IntStream.rangeClosed(1, PLAYERS)
            .filter(
                number ->
                    bytes.get(ours + TEAM_HEADER_BYTES + (number - 1) * layout.playerBytes()) != 0)
            .boxed()
            .collect(Collectors.toUnmodifiableSet()));
  }

  private static int unsigned(ByteBuffer bytes, int offset) {
    return Byte.toUnsignedInt(bytes.get(offset));
  }

  /** The seconds left of the whole match. */
  int matchSecondsLeft() {
    return Math.max(0, secondsLeft) + (firstHalf ? HALF_SECONDS : 0);
  }
}
