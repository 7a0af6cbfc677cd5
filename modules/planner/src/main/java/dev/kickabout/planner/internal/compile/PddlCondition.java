package dev.kickabout.planner.internal.compile;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * A condition as PDDL text and, while they are few, as the conjunctions of literals that make it
 * true and false. MyND's and Paladinus' translator cannot read a {@code when} with a disjunction.
 */
record PddlCondition(
    String text, Optional<Set<Set<String>>> whenTrue, Optional<Set<Set<String>>> whenFalse) {
  static final PddlCondition TRUE =
      new PddlCondition("(and)", Optional.of(Set.of(Set.of())), Optional.of(Set.of()));
  static final PddlCondition FALSE = TRUE.negated();

  private static final int MOST_CONJUNCTIONS = 128;

  static PddlCondition atom(String text) {
    return new PddlCondition(
        text, Optional.of(Set.of(Set.of(text))), Optional.of(Set.of(Set.of(not(text)))));
  }

  static String not(String text) {
    return text.startsWith("(not ")
        ? text.substring("(not ".length(), text.length() - 1)
        : "(not " + text + ")";
  }

  PddlCondition negated() {
    return new PddlCondition(not(text), whenFalse, whenTrue);
  }

  static PddlCondition all(List<PddlCondition> parts) {
    Optional<Set<Set<String>>> whenTrue = TRUE.whenTrue;
    Optional<Set<Set<String>>> whenFalse = TRUE.whenFalse;
    for (PddlCondition part : parts) {
      whenTrue = whenTrue.flatMap(some -> part.whenTrue.flatMap(more -> product(some, more)));
      whenFalse = whenFalse.flatMap(some -> part.whenFalse.flatMap(more -> union(some, more)));
    }
    return new PddlCondition(
        join("and", parts.stream().map(PddlCondition::text).toList()), whenTrue, whenFalse);
  }

  static PddlCondition any(List<PddlCondition> parts) {
    PddlCondition none = all(parts.stream().map(PddlCondition::negated).toList());
    return new PddlCondition(
        join("or", parts.stream().map(PddlCondition::text).toList()),
        none.whenFalse,
        none.whenTrue);
  }

  /** Effects that bring a literal about wherever this condition holds. */
  List<String> causing(String literal) {
    List<String> conditions =
        whenTrue
            .map(ways -> ways.stream().map(way -> join("and", List.copyOf(way))).toList())
            .orElse(List.of(text));
    return conditions.stream()
        .map(each -> each.equals(TRUE.text) ? literal : "(when " + each + " " + literal + ")")
        .toList();
  }

  private static Optional<Set<Set<String>>> product(
      Set<Set<String>> firsts, Set<Set<String>> seconds) {
    Set<Set<String>> ways = new LinkedHashSet<>();
    for (Set<String> first : firsts) {
      for (Set<String> second : seconds) {
        if (second.stream().map(PddlCondition::not).noneMatch(first::contains)) {
          Set<String> both = new TreeSet<>(first);
          both.addAll(second);
          ways.add(both);
        }
      }
    }
    return ifFew(ways);
  }

  private static Optional<Set<Set<String>>> union(
      Set<Set<String>> firsts, Set<Set<String>> seconds) {
    Set<Set<String>> ways = new LinkedHashSet<>(firsts);
    ways.addAll(seconds);
    return ifFew(ways);
  }

  private static Optional<Set<Set<String>>> ifFew(Set<Set<String>> ways) {
    return ways.size() > MOST_CONJUNCTIONS ? Optional.empty() : Optional.of(ways);
  }

  private static String join(String connective, List<String> parts) {
    return parts.size() == 1
        ? parts.get(0)
        : "(" + connective + (parts.isEmpty() ? "" : " ") + String.join(" ", parts) + ")";
  }
}
