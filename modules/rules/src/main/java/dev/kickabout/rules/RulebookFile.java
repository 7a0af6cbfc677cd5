package dev.kickabout.rules;

import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.InputException;
import dev.kickabout.rules.zone.Zone;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.yaml.snakeyaml.Yaml;

/** Reads and writes a rulebook as YAML: a playbook's {@code rules.yaml}, or a part of a scene. */
public final class RulebookFile {
  public static final List<String> KEYS = List.of("rules", "zones", "roles", "point");
  private static final double FARTHEST_METRES = 1000;

  private final Function<Entry, Set<String>> kinds;

  /** Takes what gives the kinds of thing that a word after {@code around} means, or refuses it. */
  public RulebookFile(Function<Entry, Set<String>> kinds) {
    this.kinds = kinds;
  }

  /** Reads a whole file, in which every other key is the name of a rule. */
  public Rulebook readFile(Entry root) {
    if (root.isList()) {
      return Rulebook.of(rules(root));
    }
    List<Rule> named = new ArrayList<>();
    root.format(1)
        .map()
        .forEach(
            (name, entry) -> {
              if (!KEYS.contains(name) && (entry.isMap() || entry.isList())) {
                throw InputException.unknown(entry.place(), "key", name, KEYS);
              } else if (!KEYS.contains(name) && !name.equals("format")) {
                named.add(new Rule(name, entry.text(), entry.place()));
              }
            });
    return Rulebook.of(named)
        .plus(read(root).withPoint(root.find("point").map(RulebookFile::rule)));
  }

  /** Reads {@code rules}, {@code zones} and {@code roles}, and leaves other keys alone. */
  public Rulebook read(Entry root) {
    Map<String, Zone> zones = new TreeMap<>();
    section(root, "zones").forEach((name, entry) -> zones.put(word(name, entry), zone(entry)));
    Map<String, List<Integer>> roles = new TreeMap<>();
    section(root, "roles")
        .forEach(
            (name, entry) ->
                roles.put(
                    word(name, entry),
                    entry.list().stream()
                        .map(shirt -> shirt.whole(1, TeamSheet.MOST_PLAYERS))
                        .distinct()
                        .toList()));
    return Rulebook.EMPTY.plus(
        new Rulebook(
            root.find("rules").map(RulebookFile::rules).orElse(List.of()),
            zones,
            roles,
            Optional.empty()));
  }

  public static Rule rule(Entry entry) {
    return Rule.of(entry.text(), entry.place());
  }

  /** Named formulas, or a list of formulas with or without names. */
  private static List<Rule> rules(Entry entry) {
    List<Rule> rules = new ArrayList<>();
    for (Entry item : entry.list()) {
      if (item.isMap()) {
        item.map().forEach((name, value) -> rules.add(named(name, value)));
      } else {
        rules.add(rule(item));
      }
    }
    return rules;
  }

  private static Rule named(String name, Entry formula) {
    if (name.matches("(?s).*\\b(forall|exists) \\S+( in .*)?")) {
      throw formula.error(
          "YAML takes the colon of a quantifier for that of a name", "Put the rule in quotes.");
    }
    return new Rule(name, formula.text(), formula.place());
  }

  private static Map<String, Entry> section(Entry root, String key) {
    return root.find(key).map(Entry::map).orElse(Map.of());
  }

  private static String word(String name, Entry entry) {
    if (!name.matches("\\p{L}[\\p{L}\\p{N}_]*(-[\\p{L}\\p{N}_]+)*") || name.matches("any|ball")) {
      throw entry.error(
          "a rule could not name '" + name + "'",
          "Choose one word other than any and ball, as in left-channel.");
    }
    return name;
  }

  /** Reads one zone. */
  public Zone zone(Entry entry) {
    entry.only("x", "y", "centre", "around", "radius");
    if (entry.find("around").isPresent()) {
      Set<String> around = new TreeSet<>();
      entry
          .only("around", "radius")
          .list("around")
          .forEach(word -> around.addAll(kinds.apply(word)));
      return new Zone.Around(Collections.unmodifiableSet(around), radius(entry));
    }
    if (entry.find("x").isEmpty() && entry.find("y").isEmpty()) {
      return new Zone.Circle(entry.get("centre").point(), radius(entry));
    }
    double[] x = range(entry.only("x", "y"), "x");
    double[] y = range(entry, "y");
    return new Zone.Rectangle(x[0], x[1], y[0], y[1]);
  }

  private static double radius(Entry zone) {
    return zone.get("radius").number(0.01, FARTHEST_METRES);
  }

  private static double[] range(Entry zone, String axis) {
    return zone.find(axis)
        .map(
            ends ->
                ends.pair().stream()
                    .mapToDouble(end -> end.number(-FARTHEST_METRES, FARTHEST_METRES))
                    .sorted()
                    .toArray())
        .orElse(new double[] {-FARTHEST_METRES, FARTHEST_METRES});
  }

  /** The text that {@link #readFile} reads as this rulebook. */
  public static String write(Rulebook rulebook) {
    Map<String, Object> zones = new TreeMap<>();
    rulebook.zones().forEach((name, zone) -> zones.put(name, new TreeMap<>(written(zone))));
    Map<String, Object> root = new LinkedHashMap<>();
    root.put(
        "rules",
        rulebook.rules().stream()
            .map(rule -> rule.isNamed() ? Map.of(rule.name(), rule.formula()) : rule.formula())
            .toList());
    root.put("zones", zones);
    root.put("roles", new TreeMap<>(rulebook.roles()));
    rulebook.point().ifPresent(point -> root.put("point", point.formula()));
    return new Yaml().dump(root);
  }

  private static Map<String, Object> written(Zone zone) {
    if (zone instanceof Zone.Around around) {
      return Map.of("around", List.copyOf(around.kinds()), "radius", around.radius());
    }
    if (zone instanceof Zone.Circle circle) {
      return Map.of(
          "centre", List.of(circle.centre().x(), circle.centre().y()), "radius", circle.radius());
    }
    Zone.Rectangle box = (Zone.Rectangle) zone;
    return Map.of("x", List.of(box.leastX(), box.mostX()), "y", List.of(box.leastY(), box.mostY()));
  }
}
