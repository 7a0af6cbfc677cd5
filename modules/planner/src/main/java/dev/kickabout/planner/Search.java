package dev.kickabout.planner;

import dev.kickabout.planner.internal.search.ShortestSearch;
import dev.kickabout.planner.internal.search.Solution;
import java.util.Optional;
import java.util.function.Function;

/**
 * A search that its caller drives, without a thread or a clock. It lists states, so it suits tasks
 * with up to some hundred thousand of them.
 *
 * <p>In each state the policy takes the action with the shortest worst case if the goal can be
 * forced from there, and otherwise the safe action with the shortest best case. Ties go to the
 * action written first in the domain. So planning again from a later state gives the same action.
 */
public final class Search {
  private final ShortestSearch search;
  private final Function<Solution, Policy> toPolicy;

  Search(ShortestSearch search, Function<Solution, Policy> toPolicy) {
    this.search = search;
    this.toPolicy = toPolicy;
  }

  /** Expands at most so many more states. Empty until the task is solved or proved unsolvable. */
  public Optional<PlanResult> resume(int states) {
    if (!search.advance(states)) {
      return Optional.empty();
    }
    Optional<Policy> policy = search.solution().map(toPolicy);
    return Optional.of(
        policy.isPresent()
            ? new PlanResult.Solved(policy.get())
            : new PlanResult.Unsolvable(search.states()));
  }

  /** How many states have been seen so far. */
  public int states() {
    return search.states();
  }
}
