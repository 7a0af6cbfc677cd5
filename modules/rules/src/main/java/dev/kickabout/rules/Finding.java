package dev.kickabout.rules;

import java.util.List;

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
}
