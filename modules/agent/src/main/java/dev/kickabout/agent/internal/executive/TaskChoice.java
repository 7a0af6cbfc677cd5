package dev.kickabout.agent.internal.executive;

import dev.kickabout.agent.behaviour.Task;
import dev.kickabout.agent.option.Option;
import dev.kickabout.planner.PermissivePolicy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Picks among the actions that a goal permits, where they stand for options. The policy says which
 * are safe and which lead on; the options' values decide the rest.
 */
final class TaskChoice {
  private final Map<String, Set<Option.Aim>> aims;

  private record Candidate(PermissivePolicy.Permitted action, Option option) {}

  TaskChoice(Map<String, Set<Option.Aim>> aims) {
    this.aims = aims;
  }

  boolean standsForOptions(Task task) {
    return aims.containsKey(task.action());
  }

  /** None if no permitted action has an option. */
  Optional<Task> best(List<PermissivePolicy.Permitted> permitted, List<Option> options) {
    List<Candidate> candidates = new ArrayList<>();
    for (PermissivePolicy.Permitted action : permitted) {
      Set<Option.Aim> own = aims.getOrDefault(action.action().name(), Set.of());
      options.stream()
          .filter(option -> own.contains(option.aim()))
          .forEach(option -> candidates.add(new Candidate(action, option)));
    }
    // A shot is always the shortest way, so it sets no bar: its value already holds its chance.
    int bar =
        candidates.stream()
            .filter(candidate -> candidate.option().aim() != Option.Aim.SHOT)
            .mapToInt(candidate -> candidate.action().distance())
            .min()
            .orElse(Integer.MAX_VALUE);
    return candidates.stream()
        .filter(candidate -> candidate.action().distance() <= bar)
        .max(Comparator.comparingDouble(candidate -> candidate.option().value()))
        .map(candidate -> candidate.action().action())
        .map(action -> new Task(action.name(), action.arguments()));
  }
}
