package dev.kickabout.leagues.gamecontroller;

import dev.kickabout.game.GameState;
import dev.kickabout.game.Message;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.percept.Condition;
import dev.kickabout.leagues.bridge.Venue;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Turns control packets, and the whistle that they lag behind, into one robot's rulings. */
final class ControllerState {
  /** The ball is free this long after a kick-off's whistle. */
  private static final double KICK_OFF_SECONDS = 10;

  /** Packets show "set" for up to 15 s after the whistle; past this, it was not the referee's. */
  private static final double LONGEST_LAG = 17;

  private static final GameState WAITING =
      new GameState(PlayMode.BEFORE_KICK_OFF, Team.NEITHER, 0, 0, 0);

  private final int number;
  private double whistledAt = Double.NEGATIVE_INFINITY;
  private boolean wasInHand;

  ControllerState(int number) {
    this.number = number;
  }

  Venue.Ruling ruling(
      Optional<ControlPacket> latest, double time, boolean whistle, List<Message> heard) {
    if (latest.isEmpty()) {
      return new Venue.Ruling(WAITING, Condition.FRESH, true, heard);
    }
    ControlPacket packet = latest.get();
    boolean penalised = packet.penalised().contains(number);
    // A penalty in the set state is for moving early: the robot heard a whistle that was none.
    if (packet.state() != ControlPacket.State.SET || penalised) {
      whistledAt = Double.NEGATIVE_INFINITY;
    } else if (whistle && time - whistledAt > LONGEST_LAG) {
      whistledAt = time;
    }
    PlayMode mode = mode(packet, time - whistledAt);
    boolean inHand =
        penalised
            || mode == PlayMode.BEFORE_KICK_OFF
            || (packet.shootOut() && mode == PlayMode.SET);
    boolean putDown = wasInHand && !inHand;
    wasInHand = inHand;
    boolean live = mode == PlayMode.READY || mode == PlayMode.PLAY_ON || mode.isRestart();
    return new Venue.Ruling(
        new GameState(
            mode,
            mode == PlayMode.PLAY_ON ? Team.NEITHER : packet.kicking(),
            packet.ourScore(),
            packet.theirScore(),
            Math.max(0, 2 * ControlPacket.HALF_SECONDS - packet.matchSecondsLeft())),
        new Condition(1, penalised, putDown, Map.of()),
        penalised || !live,
        heard);
  }

  private static PlayMode mode(ControlPacket packet, double sinceWhistle) {
    PlayMode mode =
        switch (packet.state()) {
          case INITIAL, STANDBY -> PlayMode.BEFORE_KICK_OFF;
          case READY -> PlayMode.READY;
          case SET ->
              sinceWhistle > LONGEST_LAG
                  ? PlayMode.SET
                  : inPlay(packet, sinceWhistle < KICK_OFF_SECONDS);
          case PLAYING -> inPlay(packet, packet.secondaryTime() > 0);
          case FINISHED -> PlayMode.OVER;
        };
    return packet.stopped() && mode != PlayMode.BEFORE_KICK_OFF && mode != PlayMode.OVER
        ? PlayMode.STOPPED
        : mode;
  }

  /** A kick-off has no code of its own: it is a kicking team while the secondary time runs. */
  private static PlayMode inPlay(ControlPacket packet, boolean timeRuns) {
    if (packet.shootOut()) {
      return PlayMode.PENALTY_KICK;
    }
    return packet.setPlay() == PlayMode.PLAY_ON && timeRuns && packet.kicking() != Team.NEITHER
        ? PlayMode.KICK_OFF
        : packet.setPlay();
  }
}
