package dev.kickabout.agent.internal.analysis;

/**
 * What the race means for this player.
 *
 * @param defending the other team has the ball, or will have it next
 * @param first it is ours to go for the ball; for a keeper, to leave its place for it
 * @param atBall it is about to play the ball, and must choose how
 */
public record Duty(boolean defending, boolean first, boolean atBall) {
  static final Duty NONE = new Duty(false, false, false);
}
