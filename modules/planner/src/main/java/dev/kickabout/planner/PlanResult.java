package dev.kickabout.planner;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** The answer of a search. "No policy exists" and "I stopped looking" are different answers. */
public sealed interface PlanResult {
  /**
   * The policy reaches the goal, provided no outcome of a retried action is withheld for ever.
   *
   * @param plan its one run, if no action in that has several outcomes
   * @param cost of that plan, or of the dearest run of a strong policy that was to be the shortest
   */
  record Solved(Policy policy, Optional<List<Atom>> plan, OptionalDouble cost)
      implements PlanResult {

    /** Where nothing is known of its runs. */
    public Solved(Policy policy) {
      this(policy, Optional.empty(), OptionalDouble.empty());
    }
  }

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
