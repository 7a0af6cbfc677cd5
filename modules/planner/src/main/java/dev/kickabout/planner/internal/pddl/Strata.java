package dev.kickabout.planner.internal.pddl;

import dev.kickabout.planner.PlannerInputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Orders derived predicates by what they depend on (Tarjan's components, without recursion). */
final class Strata {
  private final String source;
  private final Map<String, Node> nodes = new LinkedHashMap<>();
  private final Deque<Node> unplaced = new ArrayDeque<>();
  private final List<Stratum> strata = new ArrayList<>();
  private int visits;

  private static final class Node {
    final List<Schema> rules = new ArrayList<>();
    final List<LiftedCondition.Literal> uses = new ArrayList<>();
    int nextUse;
    int order;
    int lowest;
    boolean placed;
  }

  private Strata(String source) {
    this.source = source;
  }

  static List<Stratum> of(List<Schema> rules, String source) {
    Strata sorter = new Strata(source);
    for (Schema rule : rules) {
      Node node = sorter.nodes.computeIfAbsent(rule.name(), name -> new Node());
      node.rules.add(rule);
      rule.precondition().collect(node.uses);
    }
    for (Node node : sorter.nodes.values()) {
      if (node.order == 0) {
        sorter.visit(node);
      }
    }
    return sorter.strata;
  }

  private void visit(Node root) {
    Deque<Node> path = new ArrayDeque<>(List.of(root));
    while (!path.isEmpty()) {
      Node node = path.element();
      if (node.order == 0) {
        node.order = ++visits;
        node.lowest = node.order;
        unplaced.push(node);
      }
      if (node.nextUse == node.uses.size()) {
        path.pop();
        if (node.lowest == node.order) {
          place(node);
        }
        continue;
      }
      Node used = nodes.get(node.uses.get(node.nextUse).relation().name());
      if (used != null && used.order == 0) {
        path.push(used);
        continue;
      }
      if (used != null && !used.placed) {
        node.lowest = Math.min(node.lowest, used.lowest);
      }
      node.nextUse++;
    }
  }

  private void place(Node first) {
    Set<Node> members = new LinkedHashSet<>();
    while (!members.contains(first)) {
      members.add(unplaced.pop());
    }
    List<Schema> rules = new ArrayList<>();
    boolean recursive = false;
    for (Node member : members) {
      member.placed = true;
      rules.addAll(member.rules);
      for (LiftedCondition.Literal use : member.uses) {
        boolean inside = members.contains(nodes.get(use.relation().name()));
        if (inside && !use.positive()) {
          throw new PlannerInputException(
              source,
              member.rules.get(0).line(),
              "the derived predicate '" + use.relation().name() + "' depends on its own negation",
              "Break the cycle: such rules have no single meaning.");
        }
        recursive |= inside;
      }
    }
    strata.add(new Stratum(rules, recursive));
  }
}
