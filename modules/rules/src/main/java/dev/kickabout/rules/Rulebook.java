package dev.kickabout.rules;

import dev.kickabout.game.input.Place;
import dev.kickabout.game.percept.Order;
import dev.kickabout.rules.zone.Zone;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Rules as they were written, with the zones and roles that they may name.
 *
 * @param roles the shirts of each role that is not a line of the formation
 * @param point a formula that scores each time it comes true
 */
public record Rulebook(
    List<Rule> rules,
    Map<String, Zone> zones,
    Map<String, List<Integer>> roles,
    Optional<Rule> point) {

  public static final Rulebook EMPTY = of(List.of());

  public static Rulebook of(List<Rule> rules) {
    return new Rulebook(List.copyOf(rules), Map.of(), Map.of(), Optional.empty());
  }

  /** The formulas of {@code --rule}. */
  public static Rulebook ofOptions(List<String> formulas) {
    return EMPTY.plus(
        of(formulas.stream().map(formula -> Rule.of(formula, Place.of("--rule"))).toList()));
  }

  /** Whether there is nothing to keep and nothing to play for. */
  public boolean isEmpty() {
    return rules.isEmpty() && point.isEmpty();
  }

  /** Both together; what the other has of the same name replaces this one's. */
  public Rulebook plus(Rulebook other) {
    Map<String, Rule> named = new LinkedHashMap<>();
    Stream.concat(rules.stream(), other.rules.stream())
        .forEach(rule -> named.put(rule.name(), rule));
    return new Rulebook(
        List.copyOf(named.values()),
        merged(zones, other.zones),
        merged(roles, other.roles),
        other.point.or(() -> point));
  }

  private static <T> Map<String, T> merged(Map<String, T> first, Map<String, T> second) {
    Map<String, T> both = new TreeMap<>(first);
    both.putAll(second);
    return Collections.unmodifiableMap(both);
  }

  public Rulebook withRules(List<Rule> others) {
    return new Rulebook(List.copyOf(others), zones, roles, point);
  }

  public Rulebook withPoint(Optional<Rule> other) {
    return new Rulebook(rules, zones, roles, other);
  }

  /**
   * Compiles the rules for a team.
   *
   * @throws dev.kickabout.game.input.InputException if one names a word, shirt, role or zone that
   *     there is not
   */
  public RuleSet bind(TeamSheet team) {
    return new RuleSet(this, team);
  }

  /** These rules, and after them a coach's orders. */
  public Rulebook ordered(List<Order> orders) {
    return plus(of(orders.stream().map(Rule::of).toList()));
  }
}
