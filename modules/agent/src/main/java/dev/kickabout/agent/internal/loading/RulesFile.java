package dev.kickabout.agent.internal.loading;

import dev.kickabout.agent.internal.deduction.Hierarchy;
import dev.kickabout.game.Kinds;
import dev.kickabout.rules.Rulebook;
import dev.kickabout.rules.RulebookFile;
import dev.kickabout.rules.zone.Zone;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Reads a playbook's {@code rules.yaml}, and the rules that it was told for one game. */
public final class RulesFile {
  /** Holds what {@code --rule} and a scene add, so that a recording keeps them. */
  public static final String TOLD = "told-rules.yaml";

  static final String OWN = "rules.yaml";

  private RulesFile() {}

  static Rulebook read(Layers layers, Hierarchy hierarchy) {
    Set<String> known = new TreeSet<>(hierarchy.ancestry().keySet());
    hierarchy.assemblies().forEach(assembly -> known.remove(assembly.whole()));
    known.removeAll(
        List.of(Kinds.BALL, Hierarchy.TEAMMATE, Hierarchy.OPPONENT, Hierarchy.FIELD_LINES));
    known.addAll(List.of(Zone.Around.GOAL, Zone.Around.OWN_GOAL));
    RulebookFile own = new RulebookFile(word -> kindsOf(word.oneOf("thing", known), hierarchy));
    return layers.versions(OWN).stream()
        .map(own::readFile)
        .reduce(Rulebook.EMPTY, Rulebook::plus)
        .plus(told(layers));
  }

  /** What {@code --rule} and a scene have added. A scene has checked its own kinds of thing. */
  public static Rulebook told(Layers layers) {
    RulebookFile file = new RulebookFile(word -> Set.of(word.word()));
    return layers.versions(TOLD).stream()
        .map(file::readFile)
        .reduce(Rulebook.EMPTY, Rulebook::plus);
  }

  private static Set<String> kindsOf(String concept, Hierarchy hierarchy) {
    Set<String> kinds = new TreeSet<>(Set.of(concept));
    hierarchy
        .ancestry()
        .forEach(
            (kind, concepts) -> {
              if (concepts.contains(concept)) {
                kinds.add(kind);
              }
            });
    return kinds;
  }
}
