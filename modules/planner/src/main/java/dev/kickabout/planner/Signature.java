package dev.kickabout.planner;

import java.util.List;

/**
 * The head of a predicate or an action.
 *
 * @param parameterTypes each a type's name, or text such as {@code (either a b)}
 * @param line where the domain declares it
 */
public record Signature(String name, List<String> parameterTypes, int line) {
  public Signature {
    parameterTypes = List.copyOf(parameterTypes);
  }
}
