package dev.kickabout.planner;

/** The answer of a search. "No policy exists" and "I stopped looking" are different answers. */
public sealed interface PlanResult {
  /** The policy reaches the goal, provided no outcome of a retried action is withheld for ever. */
  record Solved(Policy policy) implements PlanResult {}

  /** Proved: a larger budget cannot help. */
  record Unsolvable(long statesExplored) implements PlanResult {}

  /** Nothing is proved: a larger budget may help. */
  record GaveUp(Limit limit, String reason) implements PlanResult {}

  /** What a search can run out of. */
  enum Limit {
    TIME,
    MEMORY
  }
}
