package dev.kickabout.agent.semantics;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The semantic map (R, M, P). R is the frame of the belief that it was made from.
 *
 * @param elements M, nearest first to where the player started; the ball, which moves, has no
 *     meaningful position here
 * @param predicates P after deduction: how many there are of each concept
 * @param targetGoal the goal to score in
 * @param ownGoal the goal to defend; absent with a lone goal
 */
public record SemanticMap(
    List<Element> elements,
    Map<String, Integer> predicates,
    Optional<Mouth> targetGoal,
    Optional<Mouth> ownGoal) {
  /** The concept of what is scored in. */
  public static final String GOAL = "goal";

  public List<Element> all(String concept) {
    return elements.stream().filter(element -> element.is(concept)).toList();
  }

  public int count(String concept) {
    return predicates.getOrDefault(concept, 0);
  }

  /** Grounds a PDDL object: {@code gate2} is the second gate from where the player started. */
  public Optional<Element> named(String object) {
    int digits = object.length();
    while (digits > 0
        && digits > object.length() - 4
        && Character.isDigit(object.charAt(digits - 1))) {
      digits--;
    }
    int rank = digits == object.length() ? 1 : Integer.parseInt(object.substring(digits));
    return all(object.substring(0, digits)).stream().skip(Math.max(0, rank - 1)).findFirst();
  }
}
