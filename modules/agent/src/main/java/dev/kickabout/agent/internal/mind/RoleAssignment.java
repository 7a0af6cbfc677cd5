package dev.kickabout.agent.internal.mind;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.loading.BehaviourRegistry;
import dev.kickabout.agent.internal.loading.Bindings;
import java.util.List;
import java.util.function.Predicate;

/** Gives a player the first role whose fluents hold, or else the last. */
final class RoleAssignment {
  private final List<String> roles;
  private final List<Predicate<Situation>> conditions;

  RoleAssignment(Bindings bindings, BehaviourRegistry registry) {
    roles = List.copyOf(bindings.roles().keySet());
    conditions =
        bindings.roles().values().stream().map(clause -> clause.bind(registry, List.of())).toList();
  }

  String roleIn(Situation situation) {
    int index = 0;
    while (index < roles.size() - 1 && !conditions.get(index).test(situation)) {
      index++;
    }
    return roles.get(index);
  }
}
