package dev.kickabout.agent.internal.speech;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import java.util.List;
import java.util.Optional;

/**
 * One message.
 *
 * @param claims the speaker is going for the ball
 * @param ball absent unless the speaker has just seen it
 * @param opponents up to two more, near the subject's spot, in the room that an absent ball leaves
 */
public record TeamMessage(
    int speaker,
    boolean claims,
    Optional<BallNews> ball,
    Subject subject,
    List<Subject> opponents) {
  /** The ball; {@code sigma} is the error of its position on each axis, in metres. */
  public record BallNews(FieldPoint at, Vector velocity, double sigma) {}

  /** What a number and a spot stand for. */
  public enum Topic {
    TEAMMATE,
    OPPONENT,
    /** The speaker's pass is for this teammate, to this spot. */
    PASS
  }

  /** A shirt number, 0 where it is not known, and a spot. */
  public record Subject(Topic topic, int number, FieldPoint at) {}
}
