package dev.kickabout.planner.internal.pddl;

import java.util.List;

/**
 * A parameter or a quantified variable.
 *
 * @param slot its place in a binding
 * @param types more than one for {@code either}
 */
public record Variable(String name, int slot, List<String> types) {
  public String typeText() {
    return types.size() == 1 ? types.get(0) : "(either " + String.join(" ", types) + ")";
  }
}
