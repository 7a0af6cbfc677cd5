package dev.kickabout.planner.internal.pddl;

import java.util.List;
import java.util.Optional;

/**
 * A checked problem. A ground atom is its relation's index followed by its objects.
 *
 * @param goalSlots the length of a binding for the goal's quantifiers
 */
public record LiftedProblem(
    LiftedDomain domain,
    Expression text,
    Universe objects,
    List<int[]> initial,
    Optional<LiftedCondition> goal,
    int goalSlots,
    ActionCosts costs,
    List<String> notes) {

  public String name() {
    return text.item(1).item(1).word();
  }

  public LiftedCondition requireGoal() {
    if (goal.isEmpty()) {
      throw text.error("the problem has no goal", "Add (:goal ...), or give a past-time goal.");
    }
    return goal.get();
  }

  public AtomNames atomNames() {
    return new AtomNames(domain.relations(), objects);
  }
}
