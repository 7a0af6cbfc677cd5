package dev.kickabout.agent.internal.loading;

import dev.kickabout.agent.internal.deduction.ExpectedMap;
import dev.kickabout.agent.internal.executive.Goal;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One level of the game's hierarchy.
 *
 * @param goals for each role, by preference
 * @param sleeps the kinds whose perceptors run seldom
 */
public record Level(ExpectedMap expected, Map<String, List<Goal>> goals, Set<String> sleeps) {
  public String name() {
    return expected.level();
  }

  public List<Goal> goalsOf(String role) {
    return goals.getOrDefault(role, List.of());
  }
}
