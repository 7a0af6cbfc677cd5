package dev.kickabout.planner.internal.search;

import dev.kickabout.planner.internal.Budget;
import dev.kickabout.planner.internal.task.GroundTask;
import dev.kickabout.planner.internal.task.Operator;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Lists every state that the states asked about can reach, and finds the choices that are safe. */
public final class SafeRegion {
  private final GroundTask task;
  private final Budget budget = Budget.unwatched();
  private final StateGraph graph = new StateGraph();
  private int expanded;
  private int[] steps = {};

  /** An operator after which the goal stays within reach, and the fewest steps to it that way. */
  public record Safe(Operator operator, int steps) {}

  public SafeRegion(GroundTask task) {
    this.task = task;
  }

  /** Expands at most so many more states. Empty until all that this one can reach are known. */
  public Optional<List<Safe>> choices(long[] state, int states) {
    int number = graph.add(state, task.circuit().isGoal(state));
    if (number >= steps.length) {
      for (int spent = 0; spent < states && expanded < graph.states.size(); spent++) {
        graph.expand(expanded++, task, budget);
      }
      if (expanded < graph.states.size()) {
        return Optional.empty();
      }
      steps = graph.safeDistances(budget).steps();
    }
    List<Safe> safe = new ArrayList<>();
    for (int choice = 0; choice < graph.owners.size(); choice++) {
      if (graph.owners.get(choice) == number && nearest(choice) >= 0) {
        safe.add(new Safe(task.operators().get(graph.operators.get(choice)), nearest(choice) + 1));
      }
    }
    return Optional.of(safe);
  }

  /** The distance of a choice's best outcome, or -1 if the goal is out of reach from any. */
  private int nearest(int choice) {
    int nearest = Integer.MAX_VALUE;
    for (int outcome = 0; outcome < graph.outcomes(choice); outcome++) {
      nearest = Math.min(nearest, steps[graph.target(choice, outcome)]);
    }
    return nearest;
  }

  /** The true atoms of each state that has been seen. */
  public Set<BitSet> seen() {
    Set<BitSet> seen = new LinkedHashSet<>();
    for (int number = 0; number < graph.states.size(); number++) {
      seen.add(BitSet.valueOf(graph.states.get(number)).get(0, task.circuit().atoms().size()));
    }
    return seen;
  }
}
