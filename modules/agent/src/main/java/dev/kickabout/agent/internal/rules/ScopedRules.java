package dev.kickabout.agent.internal.rules;

import dev.kickabout.rules.Rule;
import dev.kickabout.rules.Rulebook;
import java.util.Map;
import java.util.Set;

/**
 * All the rules that a playbook's players keep.
 *
 * @param levels for a rule that comes from the levels' goals, by its name, the levels that have it
 */
public record ScopedRules(Rulebook rulebook, Map<String, Set<String>> levels) {
  public boolean binds(Rule rule, String level) {
    Set<String> scope = levels.get(rule.name());
    return scope == null || scope.contains(level);
  }
}
