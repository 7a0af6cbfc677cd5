package dev.kickabout.planner;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Solves a random task by the textbook fixed points, over one whole trace for each class of them.
 */
final class BruteForce {
  static final int NONE = -1;

  private final RandomTask task;
  private final List<List<Integer>> traces = new ArrayList<>();
  private final Map<String, Integer> classes = new HashMap<>();
  private final List<List<Set<Integer>>> choices = new ArrayList<>();
  private final Set<Integer> goals = new HashSet<>();

  BruteForce(RandomTask task) {
    this.task = task;
    classOf(List.of(task.initial));
    for (int node = 0; node < traces.size(); node++) {
      List<Integer> trace = traces.get(node);
      choices.add(new ArrayList<>());
      for (int action = 0; action < task.actions() && !goals.contains(node); action++) {
        Set<Integer> next = new HashSet<>();
        for (int state : task.outcomes(trace.get(trace.size() - 1), action)) {
          next.add(classOf(Stream.concat(trace.stream(), Stream.of(state)).toList()));
        }
        if (!next.isEmpty()) {
          choices.get(node).add(next);
        }
      }
    }
  }

  private int classOf(List<Integer> trace) {
    return classes.computeIfAbsent(
        trace.get(trace.size() - 1) + " " + task.goal.signature(trace),
        key -> {
          if (task.goal.holds(trace, trace.size() - 1)) {
            goals.add(traces.size());
          }
          traces.add(trace);
          return traces.size() - 1;
        });
  }

  /** The worst case of the best strong policy, or {@link #NONE}. */
  int longestRun() {
    Set<Integer> won = new HashSet<>(goals);
    int steps = 0;
    for (; !won.contains(0); steps++) {
      if (!won.addAll(nodesWith(won::containsAll))) {
        return NONE;
      }
    }
    return steps;
  }

  boolean hasCyclicPolicy() {
    Set<Integer> safe = new HashSet<>(classes.values());
    while (true) {
      Set<Integer> hopeful = new HashSet<>(goals);
      for (int before = -1; before < hopeful.size(); ) {
        before = hopeful.size();
        hopeful.addAll(
            nodesWith(next -> safe.containsAll(next) && !Collections.disjoint(next, hopeful)));
      }
      if (!safe.retainAll(hopeful)) {
        return safe.contains(0);
      }
    }
  }

  private List<Integer> nodesWith(Predicate<Set<Integer>> choice) {
    return IntStream.range(0, choices.size())
        .filter(node -> choices.get(node).stream().anyMatch(choice))
        .boxed()
        .toList();
  }
}
