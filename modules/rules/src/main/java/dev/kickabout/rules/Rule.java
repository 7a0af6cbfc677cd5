package dev.kickabout.rules;

import dev.kickabout.game.input.Place;
import dev.kickabout.game.percept.Order;
import dev.kickabout.rules.internal.syntax.Parser;
import dev.kickabout.rules.internal.syntax.Source;
import dev.kickabout.rules.internal.words.RuleSentence;

/**
 * A past-time formula that must hold at every step of a match.
 *
 * @param name the formula itself, unless it was given another
 * @param place where it was written
 */
public record Rule(String name, String formula, Place place) {
  /** Checks the syntax; words, shirts and zones are checked when the rule is bound to a team. */
  public Rule {
    Parser.read(new Source(formula, place));
  }

  /** A rule without a name of its own. */
  public static Rule of(String formula, Place place) {
    return new Rule(formula.strip(), formula.strip(), place);
  }

  public static Rule of(Order order) {
    return new Rule(order.name(), order.rule(), Place.of("order"));
  }

  /** What it asks for, in plain words. */
  public String sentence() {
    return RuleSentence.of(Parser.read(new Source(formula, place)));
  }

  public boolean isNamed() {
    return !name.equals(formula);
  }
}
