package dev.kickabout.agent.internal.mind;

import dev.kickabout.agent.internal.deduction.ExpectedMap;
import dev.kickabout.agent.internal.deduction.Hierarchy;
import dev.kickabout.agent.internal.loading.Level;
import dev.kickabout.agent.semantics.Element;
import dev.kickabout.agent.semantics.SemanticMap;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.sketch.Explanation;
import dev.kickabout.game.sketch.Shape;
import dev.kickabout.game.sketch.Sketch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts a change of level into words, and draws the semantic map for whoever watches. */
final class LevelExplanation {
  private static final String AUTHOR = "semantic map";

  private LevelExplanation() {}

  /** What the new level rests on, as in "two cans, taken as a goal". */
  static String rise(Level level, Level before, SemanticMap map) {
    Optional<Element> richest =
        level.expected().deduced().stream()
            .reduce((first, last) -> last)
            .flatMap(concept -> map.all(concept).stream().findFirst())
            .filter(whole -> !whole.parts().isEmpty());
    Stream<String> seen =
        level.expected().elements().stream()
            .filter(
                element ->
                    element.at().isEmpty() && !before.expected().elements().contains(element))
            .map(ExpectedMap.Expected::concept)
            .distinct()
            .filter(concept -> richest.isEmpty() || concept.equals(Kinds.BALL))
            .map(LevelExplanation::one);
    Stream<String> deduced =
        richest.stream().map(whole -> parts(whole) + ", taken as " + one(whole.concept()));
    return Stream.concat(seen, deduced).collect(Collectors.joining("; "));
  }

  private static String parts(Element whole) {
    String first = whole.parts().get(0).concept();
    String second = whole.parts().get(1).concept();
    return first.equals(second)
        ? "two " + first.replace('-', ' ') + "s"
        : one(first) + " and " + one(second);
  }

  private static String one(String concept) {
    return (concept.equals(Hierarchy.FIELD_LINES)
            ? ""
            : concept.matches("[aeiou].*") ? "an " : "a ")
        + concept.replace('-', ' ');
  }

  static void explain(Hierarchy hierarchy, SemanticMap map, Sketch sketch) {
    List<Explanation.Concept> concepts = new ArrayList<>();
    for (String name : hierarchy.ancestry().keySet()) {
      int seen =
          (int)
              map.elements().stream()
                  .filter(element -> element.parts().isEmpty() && element.concept().equals(name))
                  .count();
      concepts.add(new Explanation.Concept(name, seen, map.count(name) - seen));
    }
    sketch.explain(new Explanation.Concepts(concepts, hierarchy.relations()));
    map.targetGoal()
        .ifPresent(
            goal ->
                sketch.draw(
                    AUTHOR,
                    new Shape.Line("goal to score in", goal.line().from(), goal.line().to())));
    map.ownGoal()
        .ifPresent(
            goal ->
                sketch.draw(
                    AUTHOR,
                    new Shape.Line("goal to defend", goal.line().from(), goal.line().to())));
  }
}
