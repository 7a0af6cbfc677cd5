package dev.kickabout.replay.spectator;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.truth.Truth;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A touch of the ball, whose outcome is not known yet.
 *
 * @param moment the one that tells of it
 * @param before the time of the moment before, at which its player decided on it
 * @param passer the teammate that the ball came from, or 0
 * @param shot the opponent's that it has met
 */
record OpenTouch(
    Team team, int shirt, Truth moment, double before, int passer, Optional<OpenTouch> shot) {
  /** A shot from afar would reach the goal within this time, if it kept its speed. */
  private static final double SHOT_SECONDS = 1.5;

  /** By how many of the goal's widths a shot that is stopped may be aimed wide. */
  private static final double NEAR_MISS = 0.25;

  /** The same for one that crosses the goal line. */
  private static final double WIDE = 1;

  Happening as(Happening.Kind kind, String text) {
    return new Happening(moment.time(), moment.game().clock(), before, kind, team, shirt, text);
  }

  /**
   * Whether it was aimed at the goal, and was either fast enough or had come near when it was
   * stopped.
   */
  boolean wasShotStoppedAt(Optional<FieldPoint> stop) {
    return moment.ball().stream()
        .anyMatch(
            ball ->
                mouths()
                    .anyMatch(
                        mouth -> {
                          double reach =
                              Math.max(
                                  SHOT_SECONDS * ball.velocity().length(),
                                  stop.map(
                                          at -> ball.position().distanceTo(at) + mouth.length() / 2)
                                      .orElse(0.0));
                          return ball.velocity().length() > 0
                              && widened(mouth, NEAR_MISS)
                                  .crossing(
                                      new Segment(
                                          ball.position(),
                                          ball.position().plus(ball.velocity().withLength(reach))))
                                  .isPresent();
                        }));
  }

  /** Whether it left the pitch, on a spot, beside or over the goal. */
  boolean wasShotGoneOutAt(Optional<FieldPoint> out) {
    return out.stream()
        .anyMatch(
            at ->
                mouths()
                    .anyMatch(mouth -> widened(mouth, WIDE).distanceTo(at) < mouth.length() / 3));
  }

  private Stream<Segment> mouths() {
    return moment.goals().stream()
        .filter(goal -> goal.scoresFor() == team)
        .map(Truth.TrueGoal::mouth);
  }

  private static Segment widened(Segment mouth, double widths) {
    return new Segment(
        mouth.from().blend(mouth.to(), -widths), mouth.from().blend(mouth.to(), 1 + widths));
  }
}
