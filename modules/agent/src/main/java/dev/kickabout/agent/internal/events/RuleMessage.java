package dev.kickabout.agent.internal.events;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** What teammates tell each other for the sake of the rules. */
public sealed interface RuleMessage {

  /**
   * The speaker has touched the ball.
   *
   * @param cyclesAgo at the time of speaking
   * @param kick absent where the team has no common frame
   * @param cells some of the rules' past just after the touch, by number
   */
  record Touched(int shirt, int cyclesAgo, Optional<Kick> kick, Map<Integer, Integer> cells)
      implements RuleMessage {}

  /** Where the ball was played from, and how it left. */
  record Kick(FieldPoint from, Vector velocity) {}

  /**
   * Where the speaker is, in terms that need no common frame.
   *
   * @param metres from the ball
   * @param bearing as the ball sees it, from the way to the goal; absent without a goal
   */
  record Here(int shirt, double metres, OptionalDouble bearing) implements RuleMessage {}
}
