package dev.kickabout.rules;

import dev.kickabout.game.percept.Order;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Keeps each rule's record as breaches come in. */
public final class BreachCount {
  private static final int MOST_KEPT = 1000;

  private final Map<Rule, List<Breach>> kept = new LinkedHashMap<>();
  private final Map<Rule, Integer> counts = new HashMap<>();

  public BreachCount(List<Rule> rules) {
    rules.forEach(rule -> kept.put(rule, new ArrayList<>()));
  }

  /** Gives each of these orders a record, unless it has one. */
  public void include(List<Order> orders) {
    orders.stream()
        .filter(
            order ->
                kept.keySet().stream()
                    .noneMatch(
                        rule ->
                            rule.name().equals(order.name())
                                && rule.formula().equals(order.rule())))
        .forEach(order -> kept.put(Rule.of(order), new ArrayList<>()));
  }

  /** A scene's referee has read the same rule from another place, so it is found by its words. */
  public void add(Breach breach) {
    kept.forEach(
        (rule, breaches) -> {
          if (rule.name().equals(breach.rule().name())
              && rule.formula().equals(breach.rule().formula())
              && counts.merge(rule, 1, Integer::sum) <= MOST_KEPT) {
            breaches.add(breach);
          }
        });
  }

  /** In the order of the rules, and then of the orders. */
  public List<RuleRecord> records() {
    return kept.entrySet().stream()
        .map(
            rule ->
                new RuleRecord(
                    rule.getKey(),
                    counts.getOrDefault(rule.getKey(), 0),
                    List.copyOf(rule.getValue())))
        .toList();
  }
}
