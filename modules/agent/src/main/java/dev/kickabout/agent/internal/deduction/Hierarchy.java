package dev.kickabout.agent.internal.deduction;

import dev.kickabout.agent.semantics.Element;
import dev.kickabout.agent.semantics.SemanticMap;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.sketch.Explanation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * The conceptual layer: IsA, IsPartOf and equivalences.
 *
 * @param ancestry for each concept, itself and all that it is
 * @param relations the edges as the playbook states them
 */
public record Hierarchy(
    Map<String, Set<String>> ancestry,
    List<Assembly> assemblies,
    List<Explanation.Relation> relations) {
  /** Stands for a recognised pitch's markings. */
  public static final String FIELD_LINES = "field-lines";

  public static final String TEAMMATE = "teammate";
  public static final String OPPONENT = "opponent";

  /** The map of things whose places are unknown, if every two that could make a whole do. */
  public SemanticMap atBest(List<String> kinds, boolean pitch) {
    List<Element> seen = new ArrayList<>();
    kinds.forEach(kind -> seen.add(seen("#" + seen.size(), kind, FieldPoint.ORIGIN)));
    if (pitch) {
      seen.add(seen(FIELD_LINES, FIELD_LINES, FieldPoint.ORIGIN));
      while (seen.stream().filter(element -> element.is(Kinds.GOALPOST)).count() < 4) {
        seen.add(seen("#" + seen.size(), Kinds.GOALPOST, FieldPoint.ORIGIN));
      }
    }
    List<Assembly> anyhow =
        assemblies.stream()
            .map(
                assembly ->
                    new Assembly(
                        assembly.whole(),
                        assembly.firstPart(),
                        assembly.secondPart(),
                        Map.of(),
                        Math.PI / 2))
            .toList();
    List<Element> elements =
        new Deduction(new Hierarchy(ancestry, anyhow, relations), Assembly.ANY_BODY)
            .close(seen, Set.of());
    return new SemanticMap(elements, predicatesOf(elements), Optional.empty(), Optional.empty());
  }

  static Map<String, Integer> predicatesOf(List<Element> elements) {
    Map<String, Integer> predicates = new TreeMap<>();
    elements.forEach(
        element ->
            element.concepts().forEach(concept -> predicates.merge(concept, 1, Integer::sum)));
    return Collections.unmodifiableMap(predicates);
  }

  /** A kind that the playbook does not name is only itself. */
  Set<String> conceptsOf(String kind) {
    return ancestry.getOrDefault(kind, Set.of(kind));
  }

  Element seen(String key, String kind, FieldPoint position) {
    return new Element(key, kind, conceptsOf(kind), position, List.of());
  }

  Element whole(String concept, Element one, Element other) {
    String key = concept + "(" + one.key() + "," + other.key() + ")";
    return new Element(
        key,
        concept,
        conceptsOf(concept),
        one.position().blend(other.position(), 0.5),
        List.of(one, other));
  }
}
