package dev.kickabout.agent.internal.deduction;

import dev.kickabout.agent.semantics.Element;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Puts parts together into wholes until nothing more follows. Each part serves one whole of a kind.
 */
final class Deduction {
  /** Room for the map's error, as a share of each bound: less to form a whole than to keep it. */
  private static final double SLACK_TO_FORM = 0.05;

  private static final double SLACK_TO_KEEP = 0.1;

  /** Among rival pairs, a narrow one wins, and more so one of like parts or one already formed. */
  private static final double UNLIKE_PARTS_COST = 1.5;

  private static final double NEW_PAIR_COST = 1.3;

  private final Hierarchy hierarchy;
  private final String body;
  private Set<String> formed = Set.of();

  Deduction(Hierarchy hierarchy, String body) {
    this.hierarchy = hierarchy;
    this.body = body;
  }

  /** The given elements and all wholes that follow, but for concepts that are {@code settled}. */
  List<Element> close(List<Element> given, Set<String> settled) {
    List<Element> elements = new ArrayList<>(given);
    int before;
    do {
      before = elements.size();
      for (Assembly assembly : hierarchy.assemblies()) {
        if (Collections.disjoint(settled, hierarchy.conceptsOf(assembly.whole()))) {
          elements.addAll(assemble(assembly, elements));
        }
      }
    } while (elements.size() > before);
    formed = elements.stream().map(Element::key).collect(Collectors.toSet());
    return elements;
  }

  private List<Element> assemble(Assembly assembly, List<Element> elements) {
    Set<String> used = new HashSet<>();
    for (Element element : elements) {
      if (element.concept().equals(assembly.whole())) {
        element.parts().forEach(part -> used.add(part.key()));
      }
    }
    List<Element> wholes = new ArrayList<>();
    for (Element whole : candidates(assembly, elements)) {
      List<String> parts = whole.parts().stream().map(Element::key).toList();
      if (Collections.disjoint(used, parts)) {
        used.addAll(parts);
        wholes.add(whole);
      }
    }
    return wholes;
  }

  private List<Element> candidates(Assembly assembly, List<Element> elements) {
    List<Element> candidates = new ArrayList<>();
    boolean twins = assembly.firstPart().equals(assembly.secondPart());
    List<Element> seconds =
        elements.stream().filter(element -> element.is(assembly.secondPart())).toList();
    for (Element one : elements) {
      if (!one.is(assembly.firstPart())) {
        continue;
      }
      for (Element other : seconds) {
        int order = one.key().compareTo(other.key());
        if ((twins ? order < 0 : order != 0) && assembly.admits(one, other, body, SLACK_TO_KEEP)) {
          Element whole = hierarchy.whole(assembly.whole(), one, other);
          if (formed.contains(whole.key()) || assembly.admits(one, other, body, SLACK_TO_FORM)) {
            candidates.add(whole);
          }
        }
      }
    }
    candidates.sort(Comparator.comparingDouble(this::cost));
    return candidates;
  }

  private double cost(Element whole) {
    boolean alike = whole.parts().get(0).concept().equals(whole.parts().get(1).concept());
    return whole.span().length()
        * (alike ? 1 : UNLIKE_PARTS_COST)
        * (formed.contains(whole.key()) ? 1 : NEW_PAIR_COST);
  }
}
