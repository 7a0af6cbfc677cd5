package dev.kickabout.agent.internal.loading;

import dev.kickabout.agent.internal.deduction.ExpectedMap;
import dev.kickabout.agent.internal.executive.Goal;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.input.Entry;
import dev.kickabout.planner.Formula;
import dev.kickabout.planner.OpenTask;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads {@code levels.yaml}, and puts each level's goals together from the levels below it. */
final class LevelsFile {
  private static final int MOST_GOALS = 50;

  private final Collection<String> concepts;
  private final Collection<String> roles;
  private final OpenTask task;
  private final Map<String, Level> levels = new LinkedHashMap<>();

  /** One goal for each text, so that levels with the same goal share their policies. */
  private final Map<String, Goal> goalsByText = new HashMap<>();

  LevelsFile(Collection<String> concepts, Collection<String> roles, OpenTask task) {
    this.concepts = concepts;
    this.roles = roles;
    this.task = task;
  }

  List<Level> read(Layers layers) {
    Map<String, Map<String, Entry>> stated = new LinkedHashMap<>();
    for (Entry file : layers.versions("levels.yaml")) {
      file.map()
          .forEach(
              (name, level) -> {
                Map<String, Entry> own =
                    level
                        .only("above", "expects", "deduces", "limit", "goals", "adds", "sleeps")
                        .map();
                Map<String, Entry> keys = stated.computeIfAbsent(name, first -> new HashMap<>());
                if (own.containsKey("goals")) {
                  keys.remove("adds");
                }
                keys.putAll(own);
              });
    }
    if (stated.isEmpty()) {
      throw layers
          .top()
          .index()
          .error("the playbook has no levels", "Add levels.yaml, or 'extends: kickabout'.");
    }
    stated.forEach(
        (name, keys) -> levels.put(name, level(name, key -> Optional.ofNullable(keys.get(key)))));
    return List.copyOf(levels.values());
  }

  private Level level(String name, Function<String, Optional<Entry>> keys) {
    Function<String, List<Entry>> lists = key -> keys.apply(key).map(Entry::list).orElse(List.of());
    ExpectedMap expected =
        new ExpectedMap(
            name,
            lists.apply("expects").stream().map(this::expected).toList(),
            lists.apply("deduces").stream().map(entry -> entry.oneOf("concept", concepts)).toList(),
            keys.apply("limit").stream().mapToDouble(limit -> limit.number(0, 1000)).findAny());
    Optional<Level> below =
        keys.apply("above")
            .map(entry -> levels.get(entry.oneOf("lower level", levels.keySet())))
            .or(() -> levels.values().stream().reduce((first, second) -> second));
    Map<String, List<Goal>> goals = new LinkedHashMap<>();
    for (String role : roles) {
      List<Goal> base =
          forRole(keys.apply("goals"), role)
              .map(own -> conjoin(List.of(), own))
              .orElse(below.map(level -> level.goalsOf(role)).orElse(List.of()));
      goals.put(
          role, forRole(keys.apply("adds"), role).map(added -> conjoin(base, added)).orElse(base));
    }
    List<String> kinds =
        Stream.concat(concepts.stream(), Stream.of(Kinds.FIELD, Kinds.ROBOT)).toList();
    return new Level(
        expected,
        goals,
        Collections.unmodifiableSet(
            new TreeSet<>(
                lists.apply("sleeps").stream()
                    .map(entry -> entry.oneOf("perceptor", kinds))
                    .toList())));
  }

  private ExpectedMap.Expected expected(Entry entry) {
    return entry.isMap()
        ? new ExpectedMap.Expected(
            entry.only("is", "at").get("is").oneOf("concept", concepts),
            entry.find("at").map(Entry::point))
        : new ExpectedMap.Expected(entry.oneOf("concept", concepts), Optional.empty());
  }

  /** Formulas are given for every role at once, or role by role. */
  private Optional<Entry> forRole(Optional<Entry> formulas, String role) {
    return formulas.flatMap(
        entry -> entry.isMap() ? entry.only(roles).find(role) : Optional.of(entry));
  }

  private List<Goal> conjoin(List<Goal> below, Entry added) {
    if (added.list().size() * Math.max(1, below.size()) > MOST_GOALS) {
      throw added.error(
          "this makes more than the limit of " + MOST_GOALS + " goals for one role",
          "List fewer formulas, or use 'goals' in place of 'adds'.");
    }
    List<Goal> goals = new ArrayList<>();
    for (Entry entry : added.list()) {
      Formula formula = Formula.parse(entry.text(), entry.place().file(), entry.place().line());
      if (below.isEmpty()) {
        goals.add(goal(formula));
      }
      below.forEach(lower -> goals.add(goal(Formula.and(List.of(lower.formula(), formula)))));
    }
    return List.copyOf(goals);
  }

  private Goal goal(Formula formula) {
    return goalsByText.computeIfAbsent(
        formula.toString(), text -> new Goal(text, formula, task.goal(formula)));
  }
}
