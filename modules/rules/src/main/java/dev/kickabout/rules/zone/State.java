package dev.kickabout.rules.zone;

/**
 * The states that rules name: which zones the ball and each of our players are in, and who leads.
 * Immutable.
 */
public final class State {
  /** The subject that is the ball; every other is a shirt. */
  public static final int BALL = 0;

  private final long[] zones;
  private final int lead;
  private final boolean playersJudged;

  private State(long[] zones, int lead, boolean playersJudged) {
    this.zones = zones;
    this.lead = lead;
    this.playersJudged = playersJudged;
  }

  /** Before open play: nothing is anywhere, and the score is level. */
  public static State before(int teamSize) {
    return new State(new long[teamSize + 1], 0, false);
  }

  /** A bit for each zone that a subject is in, by the zone's place in its rule set. */
  public long zonesOf(int subject) {
    return zones[subject];
  }

  /** 1 while we lead, -1 while we trail, and else 0. */
  public int lead() {
    return lead;
  }

  /** Whether it is open play, outside which no player's place counts. */
  public boolean playersJudged() {
    return playersJudged;
  }

  /** Placing a player says that it is open play. */
  public State with(int subject, long inside) {
    boolean judged = playersJudged || subject != BALL;
    if (zones[subject] == inside && judged == playersJudged) {
      return this;
    }
    long[] changed = zones.clone();
    changed[subject] = inside;
    return new State(changed, lead, judged);
  }

  public State outOfPlay() {
    return playersJudged ? new State(zones, lead, false) : this;
  }

  public State withLead(int goals) {
    int sign = Integer.signum(goals);
    return sign == lead ? this : new State(zones, sign, playersJudged);
  }
}
