package dev.kickabout.agent.behaviour;

import java.util.List;

/** A part of the player that reads numbers from the playbook. */
public interface Tunable {
  /** All that it reads; a playbook may set no parameter that nothing declares. */
  default List<Parameter> parameters() {
    return List.of();
  }
}
