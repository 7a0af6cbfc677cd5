package dev.kickabout.planner.internal.search;

import dev.kickabout.planner.internal.Budget;
import dev.kickabout.planner.internal.task.GroundTask;
import java.util.BitSet;
import java.util.Optional;
import java.util.PriorityQueue;

/**
 * As {@link ShortestSearch}, with costs in place of steps. It lists states by the cost of getting
 * to them, so it can stop once a strong policy costs less than any state that is left.
 */
public final class CheapestSearch {
  private final GroundTask task;
  private final double[] costs;
  private final Budget budget;
  private final StateGraph graph = new StateGraph();
  private final PriorityQueue<StateGraph.Reached> open = new PriorityQueue<>();
  private final BitSet expanded = new BitSet();

  /** Takes the cost of each of the task's operators. */
  public CheapestSearch(GroundTask task, long[] initial, double[] costs, Budget budget) {
    this.task = task;
    this.costs = costs;
    this.budget = budget;
    open.add(new StateGraph.Reached(0, graph.add(initial, task.circuit().isGoal(initial)), -1));
    budget.describe(() -> "listing states (" + graph.states.size() + ")");
  }

  /** The policy, or nothing if none exists. */
  public Optional<Solution> solve(boolean strongOnly) {
    StateGraph.Priced worst;
    do {
      // Solving only when the graph has grown by a quarter keeps the whole near to linear.
      for (long enough = graph.edges() * 5L / 4; !open.isEmpty() && graph.edges() <= enough; ) {
        expand(open.remove());
      }
      budget.spend(graph.edges());
      worst = graph.cheapest(graph.allOutcomes(), costs);
    } while (!open.isEmpty() && worst.cost() > open.element().cost());
    StateGraph.Priced best = worst;
    if (Double.isInfinite(worst.cost()) && !strongOnly) {
      int[] safe = new int[graph.owners.size()];
      graph.safeDistances(safe, budget);
      best = graph.cheapest(safe, costs);
    }
    return Double.isInfinite(best.cost())
        ? Optional.empty()
        : Optional.of(graph.extract(worst.ranks(), best.ranks(), task, task.relevant()));
  }

  private void expand(StateGraph.Reached from) {
    if (expanded.get(from.state())) {
      return;
    }
    expanded.set(from.state());
    int first = graph.owners.size();
    graph.expand(from.state(), task, budget);
    for (int choice = first; choice < graph.owners.size(); choice++) {
      for (int outcome = 0; outcome < graph.outcomes(choice); outcome++) {
        if (!expanded.get(graph.target(choice, outcome))) {
          open.add(
              new StateGraph.Reached(
                  from.cost() + costs[graph.operators.get(choice)],
                  graph.target(choice, outcome),
                  choice));
        }
      }
    }
  }
}
