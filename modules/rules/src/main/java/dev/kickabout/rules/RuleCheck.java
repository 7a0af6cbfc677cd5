package dev.kickabout.rules;

import dev.kickabout.game.pitch.Pitch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Proves rules as a safety game (Bloem et al. 2015): from every position that lawful play reaches,
 * nothing that others do may force a breach, and some lawful run must lead to a goal.
 */
public final class RuleCheck {
  private static final int MOST_POSITIONS = 100_000;
  private static final int MOST_MOVES = 5_000_000;

  /** The bound on the positions is loose, but not by so much. */
  private static final double HOPELESS_BOUND = 1e8;

  private static final int LONGEST_EXAMPLE = 16;

  private final RuleSet rules;
  private final Optional<Pitch> pitch;

  public RuleCheck(RuleSet rules, Optional<Pitch> pitch) {
    this.rules = rules;
    this.pitch = pitch;
  }

  /** A finding for each rule, in order, and then one for each fault of several together. */
  public List<Finding> run() {
    List<Finding> findings = new ArrayList<>();
    List<Integer> proved = new ArrayList<>();
    List<Integer> sound = new ArrayList<>();
    for (int rule = 0; rule < rules.rules().size(); rule++) {
      Finding finding = judge(List.of(rule), Finding.Verdict.PREFERENCE);
      findings.add(finding);
      if (finding.verdict().compareTo(Finding.Verdict.DEAD_END) <= 0) {
        sound.add(rule);
        if (finding.verdict() != Finding.Verdict.PREFERENCE) {
          proved.add(rule);
        }
      }
    }
    Optional<Finding> together = together(proved, Finding.Verdict.CONTRADICTION);
    if (together.filter(finding -> finding.verdict().isFault()).isEmpty()
        && !sound.equals(proved)) {
      Optional<Finding> withPreferences =
          together(sound, Finding.Verdict.PROVED).filter(finding -> finding.verdict().isFault());
      together = withPreferences.isPresent() ? withPreferences : together;
    }
    together.ifPresent(findings::add);
    if (findings.isEmpty() && rules.point().isPresent()) {
      Finding point = judge(List.of(), Finding.Verdict.PREFERENCE);
      findings.add(
          new Finding(
              point.verdict(), rules.rulebook().point().stream().toList(), point.examples()));
    }
    return findings;
  }

  /** The worse of two findings: on the last rule alone, and on all of them together. */
  public Finding onTheLast() {
    List<Integer> all = IntStream.range(0, rules.rules().size()).boxed().toList();
    Finding alone = judge(List.of(all.size() - 1), Finding.Verdict.PREFERENCE);
    return alone.verdict().isFault()
        ? alone
        : together(all, Finding.Verdict.PROVED)
            .filter(
                finding ->
                    finding.rules().containsAll(alone.rules())
                        && finding.verdict().compareTo(alone.verdict()) > 0)
            .orElse(alone);
  }

  /** A fault is narrowed to rules that are all needed for it. Too many rules are tried in pairs. */
  private Optional<Finding> together(List<Integer> all, Finding.Verdict ifForced) {
    if (all.size() < 2) {
      return Optional.empty();
    }
    Finding whole = judge(all, ifForced);
    if (whole.verdict() == Finding.Verdict.GAVE_UP) {
      return all.stream()
          .flatMap(
              one -> all.stream().filter(other -> other > one).map(other -> List.of(one, other)))
          .map(pair -> judge(pair, ifForced))
          .filter(finding -> finding.verdict().compareTo(Finding.Verdict.GAVE_UP) >= 0)
          .max(Comparator.comparing(Finding::verdict))
          .or(() -> Optional.of(whole));
    }
    if (whole.verdict() == Finding.Verdict.PROVED) {
      return Optional.empty();
    }
    List<Integer> core = all;
    for (int rule : all) {
      List<Integer> rest = core.stream().filter(other -> other != rule).toList();
      core = !rest.isEmpty() && judge(rest, ifForced).verdict() == whole.verdict() ? rest : core;
    }
    return core.size() < 2 ? Optional.empty() : Optional.of(judge(core, ifForced));
  }

  /** Judges some rules as one; {@code ifForced} is the verdict where others can force a breach. */
  private Finding judge(List<Integer> members, Finding.Verdict ifForced) {
    List<Rule> stated = members.stream().map(rules.rules()::get).toList();
    Optional<GameGraph> explored = explore(members);
    if (explored.isEmpty()) {
      return new Finding(Finding.Verdict.GAVE_UP, stated, List.of());
    }
    GameGraph graph = explored.get();
    BitSet atOnce = graph.game().start().broken();
    if (!atOnce.isEmpty()) {
      return new Finding(
          Finding.Verdict.CONTRADICTION, stated, List.of("the kick-off" + breaks(graph, atOnce)));
    }
    if (graph.distances(edge -> true)[0] == GameGraph.FAR) {
      return new Finding(Finding.Verdict.NO_GOAL, stated, unlawfulGoals(members));
    }
    BitSet exposed = exposed(graph);
    Predicate<GameGraph.Edge> safe = edge -> !exposed.get(edge.to());
    int[] distances = graph.distances(safe);
    if (exposed.get(0) || distances[0] == GameGraph.FAR) {
      return new Finding(
          ifForced,
          stated,
          example(
              graph, graph.runTo(edge -> !edge.lawful() && !edge.move().isOurs(), edge -> true)));
    }
    List<String> deadEnd =
        example(
            graph,
            graph.runTo(
                edge -> edge.lawful() && safe.test(edge) && distances[edge.to()] == GameGraph.FAR,
                safe));
    return new Finding(
        deadEnd.isEmpty() ? Finding.Verdict.PROVED : Finding.Verdict.DEAD_END, stated, deadEnd);
  }

  private Optional<GameGraph> explore(List<Integer> members) {
    GameGraph graph = new GameGraph(new RuleGame(rules.only(members), pitch));
    if (graph.game().size() > HOPELESS_BOUND && members.size() > 2) {
      return Optional.empty();
    }
    graph.add(graph.game().start().position());
    while (!graph.isComplete()) {
      if (graph.size() > MOST_POSITIONS || graph.game().work() > MOST_MOVES) {
        return Optional.empty();
      }
      graph.expand();
    }
    return Optional.of(graph);
  }

  /** The positions from which others can bring a breach about, though we do nothing. */
  private static BitSet exposed(GameGraph graph) {
    BitSet exposed = new BitSet();
    List<List<GameGraph.Edge>> incoming = graph.incoming();
    Queue<GameGraph.Edge> queue = new ArrayDeque<>();
    graph.edges().filter(edge -> !edge.lawful()).forEach(queue::add);
    while (!queue.isEmpty()) {
      GameGraph.Edge edge = queue.remove();
      if (!edge.move().isOurs() && !exposed.get(edge.from())) {
        exposed.set(edge.from());
        queue.addAll(incoming.get(edge.from()));
      }
    }
    return exposed;
  }

  /** For each rule, the shortest way to a goal that keeps the others. */
  private List<String> unlawfulGoals(List<Integer> members) {
    List<String> examples = new ArrayList<>();
    for (int rule : members) {
      explore(members.stream().filter(other -> other != rule).toList())
          .ifPresent(
              graph ->
                  graph
                      .runTo(edge -> edge.lawful() && edge.scores(), edge -> true)
                      .map(run -> words(graph, run) + ": breaks " + quoted(rules.rules().get(rule)))
                      .ifPresent(examples::add));
    }
    return examples;
  }

  private static List<String> example(GameGraph graph, Optional<List<GameGraph.Edge>> run) {
    return run.stream()
        .map(
            edges ->
                words(graph, edges) + breaks(graph, graph.brokenBy(edges.get(edges.size() - 1))))
        .toList();
  }

  private static String words(GameGraph graph, List<GameGraph.Edge> run) {
    List<String> moves = new ArrayList<>(List.of("the kick-off"));
    run.forEach(edge -> moves.add(edge.move().describe(graph.game().regions())));
    int surplus = moves.size() - LONGEST_EXAMPLE;
    if (surplus > 1) {
      moves.subList(LONGEST_EXAMPLE / 2, LONGEST_EXAMPLE / 2 + surplus).clear();
      moves.add(LONGEST_EXAMPLE / 2, surplus + " more moves");
    }
    return String.join(", ", moves);
  }

  private static String breaks(GameGraph graph, BitSet broken) {
    return broken.isEmpty()
        ? ""
        : broken.stream()
            .mapToObj(rule -> quoted(graph.game().rules().rules().get(rule)))
            .collect(Collectors.joining(" and ", ": breaks ", ""));
  }

  private static String quoted(Rule rule) {
    return "'" + rule.name() + "'";
  }
}
