package dev.kickabout.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps each rule's record as breaches come in. */
public final class BreachCount {
  private static final int MOST_KEPT = 1000;

  private final List<Rule> rules;
  private final Map<String, Integer> counts = new HashMap<>();
  private final Map<String, List<Breach>> kept = new HashMap<>();

  public BreachCount(List<Rule> rules) {
    this.rules = rules;
  }

  public void add(Breach breach) {
    String name = breach.rule().name();
    if (counts.merge(name, 1, Integer::sum) <= MOST_KEPT) {
      kept.computeIfAbsent(name, first -> new ArrayList<>()).add(breach);
    }
  }

  /** In the order of the rules. */
  public List<RuleRecord> records() {
    return rules.stream()
        .map(
            rule ->
                new RuleRecord(
                    rule,
                    counts.getOrDefault(rule.name(), 0),
                    List.copyOf(kept.getOrDefault(rule.name(), List.of()))))
        .toList();
  }
}
