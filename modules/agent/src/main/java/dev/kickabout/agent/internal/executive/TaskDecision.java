package dev.kickabout.agent.internal.executive;

import dev.kickabout.agent.behaviour.Task;
import java.util.Optional;

/**
 * What the executive has settled for one cycle.
 *
 * @param goal the first of the role's goals that holds or has a policy
 * @param met whether it holds, which ends the episode
 */
public record TaskDecision(Optional<Goal> goal, Optional<Task> task, boolean met) {
  static final TaskDecision NONE = new TaskDecision(Optional.empty(), Optional.empty(), false);
}
