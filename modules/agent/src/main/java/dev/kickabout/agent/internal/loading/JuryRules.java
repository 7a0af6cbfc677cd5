package dev.kickabout.agent.internal.loading;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.behaviour.Task;
import dev.kickabout.agent.internal.jury.Draw;
import dev.kickabout.agent.internal.jury.Juror;
import dev.kickabout.agent.internal.jury.Jury;
import dev.kickabout.agent.internal.jury.JuryRule;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.input.Entry;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A playbook's {@code jury.yaml}, from which each player's jury is seated. */
public final class JuryRules {
  /** In {@code drop}, the behaviours of every task. */
  private static final String TASK = "task";

  private final Draw draw;
  private final List<String> seats;
  private final List<Stated> rules = new ArrayList<>();
  private final List<TopologicalSort.Edge> subsumptions = new ArrayList<>();
  private final Bindings bindings;

  private record Stated(
      Predicate<Situation> when, Clause holds, List<String> use, List<String> drop) {}

  JuryRules(Layers layers, Bindings bindings, Collection<String> levels, Clause.Reader clauses) {
    this.bindings = bindings;
    BehaviourRegistry registry = clauses.registry();
    List<Entry> versions = layers.versions("jury.yaml");
    versions.forEach(file -> file.only("draw", "rules", "subsumes"));
    draw =
        Optional.ofNullable(Layers.merged(versions).get("draw"))
            .map(entry -> entry.oneOf("draw", Draw.class))
            .orElse(Draw.SAMPLE);
    Set<String> named = new LinkedHashSet<>(taskBehaviours());
    for (Entry rule : Layers.merged(Layers.sections(versions, "rules")).values()) {
      rules.add(rule(rule, levels, clauses));
      named.addAll(rules.get(rules.size() - 1).use());
    }
    Layers.merged(Layers.sections(versions, "subsumes"))
        .forEach(
            (stronger, weaker) -> {
              String from = registry.behaviourNamed(stronger, weaker.place());
              weaker
                  .list()
                  .forEach(
                      entry ->
                          subsumptions.add(
                              new TopologicalSort.Edge(
                                  from, registry.behaviourNamed(entry), entry)));
            });
    subsumptions.forEach(edge -> named.add(edge.to()));
    seats = TopologicalSort.sorted(named, subsumptions, "subsumptions");
  }

  private List<String> taskBehaviours() {
    return bindings.actions().values().stream().flatMap(List::stream).toList();
  }

  private Stated rule(Entry rule, Collection<String> levels, Clause.Reader clauses) {
    BehaviourRegistry registry = clauses.registry();
    rule.only("mode", "restart", "level", "role", TASK, "holds", "use", "drop");
    List<String> tasks =
        Stream.concat(bindings.actions().keySet().stream(), Stream.of("none")).toList();
    Predicate<Situation> when = situation -> true;
    when =
        narrowed(
            when,
            rule.list("mode"),
            entry -> entry.oneOf("play mode", PlayMode.class),
            situation -> situation.game().mode());
    when =
        narrowed(
            when,
            rule.list("restart"),
            entry -> entry.oneOf("team", Team.class),
            situation -> situation.game().restart());
    when =
        narrowed(when, rule.list("level"), entry -> entry.oneOf("level", levels), Situation::level);
    when =
        narrowed(
            when,
            rule.list("role"),
            entry -> entry.oneOf("role", bindings.roles().keySet()),
            Situation::role);
    when =
        narrowed(
            when,
            rule.list(TASK),
            entry -> entry.oneOf("action", tasks),
            situation -> situation.task().map(Task::action).orElse("none"));
    return new Stated(
        when,
        clauses.read(rule.list("holds")),
        rule.list("use").stream().map(registry::behaviourNamed).toList(),
        rule.list("drop").stream()
            .flatMap(
                entry ->
                    entry.word().equals(TASK)
                        ? taskBehaviours().stream()
                        : Stream.of(registry.behaviourNamed(entry)))
            .toList());
  }

  private static <T> Predicate<Situation> narrowed(
      Predicate<Situation> when,
      List<Entry> entries,
      Function<Entry, T> meaning,
      Function<Situation, T> present) {
    Set<T> allowed = entries.stream().map(meaning).collect(Collectors.toSet());
    return allowed.isEmpty()
        ? when
        : when.and(situation -> allowed.contains(present.apply(situation)));
  }

  /** Whether some rule lets a behaviour count. */
  boolean uses(String behaviour) {
    return rules.stream().anyMatch(rule -> rule.use().contains(behaviour))
        || taskBehaviours().contains(behaviour);
  }

  public Jury seat(BehaviourRegistry registry, RandomGenerator random) {
    List<Juror> jurors =
        seats.stream()
            .map(
                name ->
                    new Juror(
                        registry.behaviour(name),
                        seatsOf(
                            subsumptions.stream()
                                .filter(edge -> edge.from().equals(name))
                                .map(TopologicalSort.Edge::to)
                                .toList())))
            .toList();
    List<JuryRule> bound =
        rules.stream()
            .map(
                rule ->
                    new JuryRule(
                        rule.when().and(rule.holds().bind(registry, List.of())),
                        seatsOf(rule.use()),
                        seatsOf(rule.drop())))
            .toList();
    Map<String, BitSet> byAction = new HashMap<>();
    bindings.actions().forEach((action, names) -> byAction.put(action, seatsOf(names)));
    return new Jury(jurors, bound, byAction, draw, random);
  }

  private BitSet seatsOf(List<String> names) {
    BitSet set = new BitSet();
    names.stream().mapToInt(seats::indexOf).filter(seat -> seat >= 0).forEach(set::set);
    return set;
  }
}
