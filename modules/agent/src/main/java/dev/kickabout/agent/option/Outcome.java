package dev.kickabout.agent.option;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.rules.event.PlayEvent;
import java.util.List;

/**
 * One way in which an option may end.
 *
 * @param shirt of the teammate who gets a pass; 0 where there is none, or it is not known
 * @param at where the ball is then; for a move, where the player is
 */
public record Outcome(Result result, double chance, int shirt, FieldPoint at) {

  /** Who has the ball in the end. */
  public enum Result {
    /** The same player touches it again. */
    KEPT(PlayEvent.TOUCH),
    /** A teammate touches it next. */
    PASSED(PlayEvent.TOUCH, PlayEvent.PASS),
    SCORED(PlayEvent.GOAL),
    /** An opponent touches it next. */
    LOST(PlayEvent.THEIR_TOUCH, PlayEvent.LOST),
    /** It is free for whoever of ours may play it. */
    LOOSE;

    private final List<PlayEvent> events;

    Result(PlayEvent... events) {
      this.events = List.of(events);
    }

    /** What happens in the end, after the option's own touch. */
    public List<PlayEvent> events() {
      return events;
    }
  }

  public static Outcome of(Result result, double chance, FieldPoint at) {
    return new Outcome(result, chance, 0, at);
  }
}
