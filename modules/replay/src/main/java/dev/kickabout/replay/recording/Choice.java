package dev.kickabout.replay.recording;

import dev.kickabout.game.GameState;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.intent.Intent;
import dev.kickabout.game.percept.Percept;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a recording keeps of a {@link Decision}: all of it but the bulk of the belief.
 *
 * @param time on a clock that all players of the run share
 */
public record Choice(
    double time,
    Intent intent,
    String level,
    String role,
    String goal,
    String task,
    List<String> news,
    GameState game,
    Bearings bearings) {
  static Choice of(double time, Percept percept, Decision decision) {
    Belief belief = decision.belief();
    return new Choice(
        time,
        decision.intent(),
        decision.level(),
        decision.role(),
        decision.goal(),
        decision.task(),
        decision.news(),
        percept.game(),
        new Bearings(
            belief.self().pose(),
            belief.ball().map(Ball::position),
            belief.pitch().isPresent(),
            belief.frame()));
  }

  /** The first thing in which a decision departs from this one, in words. */
  public Optional<String> difference(Decision other) {
    return Stream.of(
            difference("level", level, other.level()),
            difference("role", role, other.role()),
            difference("goal", goal, other.goal()),
            difference("task", task, other.task()),
            difference("action", intent.action(), other.intent().action()),
            difference("gaze", intent.gaze(), other.intent().gaze()),
            difference("message", intent.say(), other.intent().say()),
            difference("perceptors asleep", intent.asleep(), other.intent().asleep()))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private static Optional<String> difference(String what, Object recorded, Object other) {
    return recorded.equals(other)
        ? Optional.empty()
        : Optional.of(what + ": recorded " + spell(recorded) + ", now " + spell(other));
  }

  private static String spell(Object value) {
    Object shown =
        value instanceof Optional<?> maybe ? maybe.map(Object::toString).orElse("") : value;
    return shown.equals("") ? "none" : shown.toString();
  }

  /**
   * Where the player took itself and the ball to be, in its R.
   *
   * @param frame as in {@link Belief}
   */
  public record Bearings(Pose pose, Optional<FieldPoint> ball, boolean onPitch, int frame) {}
}
