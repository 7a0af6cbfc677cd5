package dev.kickabout.agent.behaviour;

import java.util.List;
import java.util.Optional;

/** A ground PDDL action that the policy has chosen. */
public record Task(String action, List<String> arguments) {
  public Task {
    arguments = List.copyOf(arguments);
  }

  /** The place or thing that it is about: by convention, its last argument. */
  public Optional<String> object() {
    return arguments.isEmpty()
        ? Optional.empty()
        : Optional.of(arguments.get(arguments.size() - 1));
  }

  @Override
  public String toString() {
    return "(" + action + (arguments.isEmpty() ? "" : " ") + String.join(" ", arguments) + ")";
  }
}
