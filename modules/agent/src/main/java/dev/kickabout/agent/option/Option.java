package dev.kickabout.agent.option;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.intent.Action;
import java.util.List;

/**
 * One thing that the player could do now.
 *
 * @param kind pass, carry, dribble, shot, clearance, shield, tackle, move, or a word of your own
 * @param from where the player will play the ball; for a move, where it stands
 * @param seconds from then until the outcome
 * @param outcomes the intended one first; their chances add up to one
 * @param value in goals; the valuation fills it in
 */
public record Option(
    String kind,
    Action action,
    FieldPoint from,
    double seconds,
    List<Outcome> outcomes,
    double value) {
  public Option {
    outcomes = List.copyOf(outcomes);
  }

  /** What an option is for, which decides the task that carries it out. */
  public enum Aim {
    SHOT,
    PASS,
    CARRY,
    SHIELD,
    CLEARANCE,
    TACKLE,
    MOVE
  }

  /** An option that comes off with the chance of its intended outcome, and else loses the ball. */
  public static Option of(
      String kind,
      Action action,
      FieldPoint from,
      double seconds,
      Outcome intended,
      FieldPoint lostAt) {
    Outcome lost = Outcome.of(Outcome.Result.LOST, 1 - intended.chance(), lostAt);
    return new Option(kind, action, from, seconds, List.of(intended, lost), 0);
  }

  public Outcome intended() {
    return outcomes.get(0);
  }

  public FieldPoint to() {
    return intended().at();
  }

  /** That it comes off. */
  public double chance() {
    return intended().chance();
  }

  public Aim aim() {
    if (action instanceof Action.Shield) {
      return Aim.SHIELD;
    } else if (action instanceof Action.Tackle || action instanceof Action.Catch) {
      return Aim.TACKLE;
    } else if (!(action instanceof Action.Kick)) {
      return Aim.MOVE;
    }
    return switch (intended().result()) {
      case SCORED -> Aim.SHOT;
      case PASSED -> Aim.PASS;
      case KEPT -> Aim.CARRY;
      case LOOSE, LOST -> Aim.CLEARANCE;
    };
  }

  public Option worth(double changed) {
    return new Option(kind, action, from, seconds, outcomes, changed);
  }
}
