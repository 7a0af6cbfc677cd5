package dev.kickabout.agent.internal.events;

import dev.kickabout.game.geometry.FieldPoint;

/**
 * The chances that somebody else played the ball, by what was seen of it between two moments.
 *
 * @param at where that would have been
 * @param mate the likeliest teammate's shirt
 * @param rivalSeen whether an opponent was seen within reach of it
 * @param jolt from a change in the ball's course, which one touch explains
 * @param lingering from somebody's having been at the ball
 */
record TouchEvidence(
    double since,
    double until,
    FieldPoint at,
    int mate,
    boolean rivalSeen,
    Odds jolt,
    Odds lingering) {

  /** The chances for each team. */
  record Odds(double ours, double theirs) {
    static final Odds NONE = new Odds(0, 0);
  }

  static TouchEvidence ofTheirs(double time, FieldPoint at, double chance) {
    return new TouchEvidence(time, time, at, 0, true, Odds.NONE, new Odds(0, chance));
  }

  double ours() {
    return either(jolt.ours(), lingering.ours());
  }

  double theirs() {
    return either(jolt.theirs(), lingering.theirs());
  }

  private static double either(double one, double other) {
    return one + other - one * other;
  }

  /** Once a teammate has owned up to a touch that explains it. */
  TouchEvidence explained() {
    return new TouchEvidence(since, until, at, mate, rivalSeen, Odds.NONE, Odds.NONE);
  }

  /**
   * Once no teammate has owned up to it, by Bayes' rule.
   *
   * @param unheard the chance that a teammate's word does not get through
   */
  TouchEvidence unclaimed(double unheard) {
    double total = 1 - jolt.ours() * (1 - unheard);
    return new TouchEvidence(
        since,
        until,
        at,
        mate,
        rivalSeen,
        new Odds(jolt.ours() * unheard / total, jolt.theirs() / total),
        new Odds(lingering.ours() * unheard, lingering.theirs()));
  }
}
