package dev.kickabout.replay.page;

import dev.kickabout.game.sketch.Explanation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The diagrams of concept graphs and policies. A layout is slow, so each is made once. */
final class Diagrams {
  /** Of a larger policy, only what follows the present node is drawn. */
  static final int MOST_NODES = 24;

  private static final int MOST_KEPT = 512;

  private final Map<Object, Diagram> known = new HashMap<>();

  Diagram of(Explanation.Concepts concepts) {
    List<String> names = concepts.concepts().stream().map(Explanation.Concept::name).toList();
    return remembered(
        List.of(names, concepts.relations()), () -> draw(names, concepts.relations()));
  }

  Diagram of(Explanation.Policy policy) {
    int start = policy.nodes().size() <= MOST_NODES ? 0 : policy.current();
    return remembered(
        new Explanation.Policy(policy.nodes(), policy.edges(), start), () -> draw(policy));
  }

  private synchronized Diagram remembered(Object graph, Supplier<Diagram> drawing) {
    if (known.size() > MOST_KEPT) {
      known.clear();
    }
    return known.computeIfAbsent(graph, unknown -> drawing.get());
  }

  private static Diagram draw(List<String> names, List<Explanation.Relation> relations) {
    Map<Integer, List<String>> nodes = new TreeMap<>();
    names.forEach(name -> nodes.put(nodes.size(), List.of(name)));
    return LayeredLayout.of(
        nodes,
        relations.stream()
            .map(
                link ->
                    new Explanation.Outcome(
                        names.indexOf(link.from()), names.indexOf(link.to()), link.name()))
            .toList());
  }

  private static Diagram draw(Explanation.Policy policy) {
    Map<Integer, List<String>> nodes = new TreeMap<>();
    for (int index : shown(policy)) {
      nodes.put(index, List.of(policy.nodes().get(index)));
    }
    return LayeredLayout.of(nodes, merged(policy.edges()));
  }

  /** One edge for all the outcomes that lead from one node to another. */
  private static List<Explanation.Outcome> merged(List<Explanation.Outcome> outcomes) {
    Map<List<Integer>, Set<String>> labels = new LinkedHashMap<>();
    for (Explanation.Outcome outcome : outcomes) {
      labels
          .computeIfAbsent(List.of(outcome.from(), outcome.to()), ends -> new LinkedHashSet<>())
          .add(outcome.label());
    }
    List<Explanation.Outcome> edges = new ArrayList<>();
    labels.forEach(
        (ends, texts) ->
            edges.add(
                new Explanation.Outcome(ends.get(0), ends.get(1), String.join(" or ", texts))));
    return edges;
  }

  private static List<Integer> shown(Explanation.Policy policy) {
    int size = policy.nodes().size();
    if (size <= MOST_NODES) {
      return IntStream.range(0, size).boxed().toList();
    }
    List<Integer> reached = new ArrayList<>(List.of(Math.max(0, policy.current())));
    for (int at = 0; at < reached.size(); at++) {
      for (Explanation.Outcome edge : policy.edges()) {
        if (edge.from() == reached.get(at)
            && reached.size() < MOST_NODES
            && !reached.contains(edge.to())) {
          reached.add(edge.to());
        }
      }
    }
    return reached;
  }
}
