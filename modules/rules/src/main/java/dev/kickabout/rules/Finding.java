package dev.kickabout.rules;

import java.util.List;
import java.util.stream.Collectors;

/**
 * What a check found out about one rule, or about several together.
 *
 * @param examples short runs of play that show it, in words
 */
public record Finding(Verdict verdict, List<Rule> rules, List<String> examples) {

  /** The verdicts, from the best to the worst. */
  public enum Verdict {
    /** The team can keep it in every state that play can reach, and still score. */
    PROVED,
    /** Opponents, the referee or the clock can break it, so it only weighs on the choice. */
    PREFERENCE,
    /** It can be kept, but lawful play can come to where no goal is possible any more. */
    DEAD_END,
    /** There are too many states to tell. */
    GAVE_UP,
    /** No lawful play leads to a goal. */
    NO_GOAL,
    /** It cannot be kept. */
    CONTRADICTION;

    public boolean isFault() {
      return compareTo(NO_GOAL) >= 0;
    }
  }

  /** The verdict in words. */
  public String words() {
    return switch (verdict) {
      case PROVED ->
          "proved: it can be kept from every state that play can reach, and allows a score";
      case PREFERENCE -> "only a preference, since others can break it";
      case DEAD_END -> "can be kept, but play can come to where no score is allowed any more";
      case GAVE_UP ->
          rules.size() > 2
              ? "no two of them conflict; all at once have too many states to prove"
              : "gave up: too many states";
      case NO_GOAL -> "no score is possible; drop or loosen a rule";
      case CONTRADICTION -> "cannot be kept; drop or loosen a rule";
    };
  }

  /** Whom the verdict is on, as in "Rules 'a' and 'b' together". */
  public String subject() {
    String names = rules.stream().map(Rule::name).collect(Collectors.joining("' and '", "'", "'"));
    return rules.size() == 1
        ? "Rule " + names
        : (verdict == Verdict.GAVE_UP ? rules.size() + " rules" : "Rules " + names) + " together";
  }
}
