package dev.kickabout.rules;

import dev.kickabout.game.input.Place;
import dev.kickabout.rules.internal.syntax.Parser;
import dev.kickabout.rules.internal.syntax.Source;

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

  public boolean isNamed() {
    return !name.equals(formula);
  }
}
