package dev.kickabout.planner.internal.search;

import dev.kickabout.planner.internal.Budget;
import dev.kickabout.planner.internal.task.GroundTask;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds the best policy of a small task by listing its states breadth first.
 *
 * <p>Each state gets the choice with the shortest worst case if it has a strong policy, and
 * otherwise the safe choice with the shortest best case. Ties go to the first operator. A state's
 * choice so does not depend on where the search began.
 */
public final class ShortestSearch {
  private final GroundTask task;
  private final long[] relevant;
  private final boolean strongOnly;
  private final Budget budget;
  private final StateGraph graph = new StateGraph();
  private int expanded;
  private int depth;
  private int layerEnd = 1;
  private int edgesWhenSolved = -1;
  private boolean over;
  private @Nullable Solution solution;

  /** Takes the task's {@link GroundTask#relevant} mask, which many searches can share. */
  public ShortestSearch(
      GroundTask task, long[] relevant, long[] initial, boolean strongOnly, Budget budget) {
    this.task = task;
    this.relevant = relevant;
    this.strongOnly = strongOnly;
    this.budget = budget;
    graph.add(initial, task.circuit().isGoal(initial));
  }

  /** Expands at most so many more states, and says whether the search is over. */
  public boolean advance(int states) {
    for (int i = 0; i < states && !over; i++) {
      graph.expand(expanded++, task, budget);
      if (expanded == layerEnd) {
        depth++;
        layerEnd = graph.states.size();
        endLayer();
      }
    }
    return over;
  }

  /** Once the search is over: the policy, or nothing if none exists. */
  public Optional<Solution> solution() {
    return Optional.ofNullable(solution);
  }

  public int states() {
    return graph.states.size();
  }

  private void endLayer() {
    over = expanded == layerEnd;
    // Solving only when the graph has grown by a quarter keeps deep graphs linear.
    if (graph.goals.isEmpty() || (!over && 4L * graph.edges() < 5L * edgesWhenSolved)) {
      return;
    }
    edgesWhenSolved = graph.edges();
    StateGraph.Distances worst = graph.distances(graph.allOutcomes());
    // A policy of at most `depth` steps lies wholly in the layers expanded, so none is missed.
    if (worst.steps()[0] >= 0 && (over || worst.steps()[0] <= depth)) {
      over = true;
      solution = graph.extract(worst, worst, task, relevant);
    } else if (over && !strongOnly) {
      StateGraph.Distances best = graph.safeDistances(budget);
      solution = best.steps()[0] < 0 ? null : graph.extract(worst, best, task, relevant);
    }
  }
}
