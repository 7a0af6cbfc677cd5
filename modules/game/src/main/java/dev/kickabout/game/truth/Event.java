package dev.kickabout.game.truth;

import dev.kickabout.game.Team;

/**
 * Something that a spectator would notice.
 *
 * @param number the player's shirt number, or 0
 * @param detail a few words, such as the name of a foul; often empty
 */
public record Event(Type type, Team team, int number, String detail) {
  /** What happened, and so what {@code team} means. */
  public enum Type {
    /** A player of the team played the ball. */
    KICK,
    CATCH,
    /** The team's score went up. */
    GOAL,
    /** The team was given a restart. */
    RESTART,
    /** A player of the team broke a rule. */
    FOUL,
    /** Something was put down, taken away or carried elsewhere. */
    SCENE_CHANGE,
    /** The team took a penalty of a shoot-out, which it {@code scored} or {@code missed}. */
    SHOOT_OUT
  }
}
