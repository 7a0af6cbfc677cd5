package dev.kickabout.agent.internal.loading;

import dev.kickabout.agent.internal.deduction.Assembly;
import dev.kickabout.agent.internal.deduction.Hierarchy;
import dev.kickabout.game.camera.WidthRange;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.sketch.Explanation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads {@code concepts.yaml}. */
final class ConceptsFile {
  private static final String IS_A = "is-a";
  private static final String IS_PART_OF = "is-part-of";
  private static final String SAME_AS = "same-as";
  private static final int MOST_CONCEPTS = 500;

  private final Map<String, Entry> concepts;

  private ConceptsFile(Map<String, Entry> concepts) {
    this.concepts = concepts;
  }

  static Hierarchy read(Layers layers) {
    List<Entry> versions = layers.versions("concepts.yaml");
    Map<String, Entry> concepts = Layers.merged(versions);
    if (concepts.size() > MOST_CONCEPTS) {
      throw versions
          .get(versions.size() - 1)
          .error(
              "more than the limit of " + MOST_CONCEPTS + " concepts",
              "Remove those that no level uses.");
    }
    concepts
        .values()
        .forEach(concept -> concept.only(IS_A, IS_PART_OF, SAME_AS, "apart", "facing", "width"));
    return new ConceptsFile(concepts).hierarchy();
  }

  /** A concept that is stated anew keeps the width that it inherits, unless it gives another. */
  static Map<String, WidthRange> widths(Layers layers) {
    Map<String, WidthRange> widths = new LinkedHashMap<>();
    for (Entry version : layers.versions("concepts.yaml")) {
      version
          .map()
          .forEach(
              (name, concept) ->
                  concept.find("width").ifPresent(width -> widths.put(name, width(width))));
    }
    return widths;
  }

  private static WidthRange width(Entry entry) {
    List<Entry> ends = entry.isList() ? entry.pair() : List.of(entry, entry);
    double least = ends.get(0).number(0.005, 10);
    return new WidthRange(least, ends.get(1).number(least, 10));
  }

  private Hierarchy hierarchy() {
    List<TopologicalSort.Edge> isA = edges(IS_A);
    List<TopologicalSort.Edge> partOf = edges(IS_PART_OF);
    List<TopologicalSort.Edge> sameAs = edges(SAME_AS);
    List<TopologicalSort.Edge> equivalences =
        Stream.concat(
                sameAs.stream(),
                sameAs.stream()
                    .map(edge -> new TopologicalSort.Edge(edge.to(), edge.from(), edge.stated())))
            .toList();
    refuseCycles(Stream.concat(isA.stream(), partOf.stream()).toList(), reach(equivalences));
    List<Explanation.Relation> relations = new ArrayList<>();
    isA.forEach(edge -> relations.add(new Explanation.Relation(edge.from(), IS_A, edge.to())));
    partOf.forEach(
        edge -> relations.add(new Explanation.Relation(edge.from(), IS_PART_OF, edge.to())));
    sameAs.forEach(
        edge -> relations.add(new Explanation.Relation(edge.from(), SAME_AS, edge.to())));
    List<Assembly> assemblies = new ArrayList<>();
    concepts.forEach((name, entry) -> assembly(name, entry, partOf).ifPresent(assemblies::add));
    return new Hierarchy(
        reach(Stream.concat(isA.stream(), equivalences.stream()).toList()), assemblies, relations);
  }

  private List<TopologicalSort.Edge> edges(String relation) {
    List<TopologicalSort.Edge> edges = new ArrayList<>();
    concepts.forEach(
        (name, entry) ->
            entry
                .list(relation)
                .forEach(
                    other ->
                        edges.add(
                            new TopologicalSort.Edge(
                                name, other.oneOf("concept", concepts.keySet()), other))));
    return edges;
  }

  /** For each concept, itself and all that the edges lead to. */
  private Map<String, Set<String>> reach(List<TopologicalSort.Edge> edges) {
    Map<String, List<TopologicalSort.Edge>> outgoing =
        edges.stream().collect(Collectors.groupingBy(TopologicalSort.Edge::from));
    Map<String, Set<String>> reached = new LinkedHashMap<>();
    for (String concept : concepts.keySet()) {
      Set<String> found = new TreeSet<>(List.of(concept));
      Deque<String> open = new ArrayDeque<>(found);
      while (!open.isEmpty()) {
        outgoing.getOrDefault(open.pop(), List.of()).stream()
            .map(TopologicalSort.Edge::to)
            .filter(found::add)
            .forEach(open::push);
      }
      reached.put(concept, Collections.unmodifiableSet(found));
    }
    return reached;
  }

  /**
   * Equivalent concepts count as one, since a whole that is its own part would be deduced for ever.
   */
  private void refuseCycles(
      List<TopologicalSort.Edge> edges, Map<String, Set<String>> equivalents) {
    UnaryOperator<String> joint =
        name -> String.join(" = ", equivalents.getOrDefault(name, Set.of(name)));
    TopologicalSort.sorted(
        concepts.keySet().stream().map(joint).toList(),
        edges.stream()
            .map(
                edge ->
                    new TopologicalSort.Edge(
                        joint.apply(edge.from()), joint.apply(edge.to()), edge.stated()))
            .toList(),
        "concepts");
  }

  private static Optional<Assembly> assembly(
      String whole, Entry entry, List<TopologicalSort.Edge> partOf) {
    List<TopologicalSort.Edge> parts =
        partOf.stream().filter(edge -> edge.to().equals(whole)).toList();
    if (parts.size() > 2) {
      throw parts
          .get(2)
          .stated()
          .error(
              "'" + whole + "' has more than two kinds of part",
              "A whole is two of one concept, or one each of two. Use is-a for a stand-in, or nest wholes.");
    }
    if (parts.isEmpty()) {
      entry
          .find("apart")
          .or(() -> entry.find("facing"))
          .ifPresent(
              condition -> {
                throw condition.error(
                    "'" + whole + "' has a condition on its parts, but no parts",
                    "Give some concept 'is-part-of: " + whole + "'.");
              });
      return Optional.empty();
    }
    Map<String, Assembly.Range> apart = new HashMap<>();
    entry
        .find("apart")
        .ifPresent(
            ranges ->
                (ranges.isMap() ? ranges.map() : Map.of(Assembly.ANY_BODY, ranges))
                    .forEach((body, range) -> apart.put(body, range(range))));
    return Optional.of(
        new Assembly(
            whole,
            parts.get(0).from(),
            parts.get(parts.size() - 1).from(),
            apart,
            Math.toRadians(entry.number("facing", 0, 90, 90))));
  }

  private static Assembly.Range range(Entry entry) {
    double least = entry.pair().get(0).number(0, 1000);
    return new Assembly.Range(least, entry.pair().get(1).number(least, 1000));
  }
}
