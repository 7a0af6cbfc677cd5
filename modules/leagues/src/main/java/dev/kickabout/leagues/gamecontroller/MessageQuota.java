package dev.kickabout.leagues.gamecontroller;

/**
 * Spreads a team's messages over the match. One too many costs every goal, and teammates in other
 * processes spend from the same count, which the packets show only late.
 */
final class MessageQuota {
  /** Never spent, for each player: it covers what is sent before the packets have counted it. */
  private static final int RESERVE = 6;

  private static final double SHORTEST_GAP = 0.5;

  /** The end of a match is paced as if it were this far off, since time may be added. */
  private static final double SHORTEST_REST = 30;

  private int announced;
  private int left;
  private int players = 1;
  private double seconds = SHORTEST_REST;

  void update(ControlPacket packet) {
    // Our own count stands where it is the lower one: the referee may not have counted yet.
    left = Math.min(packet.messagesLeft(), left + Math.max(0, packet.messagesLeft() - announced));
    announced = packet.messagesLeft();
    players = Math.max(1, packet.playersPerTeam());
    seconds = Math.max(SHORTEST_REST, packet.matchSecondsLeft());
  }

  /** Takes one message, if a robot that has been silent for so long may send one. */
  boolean spend(double silentSeconds) {
    int spare = left - RESERVE * players;
    if (spare <= 0 || silentSeconds < Math.max(SHORTEST_GAP, players * seconds / spare)) {
      return false;
    }
    left--;
    return true;
  }
}
