package dev.kickabout.rules.internal.automaton;

import dev.kickabout.game.Kinds;
import dev.kickabout.rules.event.PlayEvent;
import dev.kickabout.rules.internal.syntax.RuleNode;
import dev.kickabout.rules.internal.syntax.Source;
import dev.kickabout.rules.zone.State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns a rule's tree into gates: names are looked up, quantifiers spelt out and twins shared. */
public final class RuleCompiler {
  private static final int MOST_SUBFORMULAS = 20_000;
  private static final String ANY = "any";
  private static final List<String> WORDS =
      Stream.concat(
              Stream.of(PlayEvent.values()).map(PlayEvent::word),
              Stream.of("in", "leading", "trailing", "true", "false", "start"))
          .toList();

  private final Source source;
  private final RuleVocabulary names;
  private final List<RuleGate> gates = new ArrayList<>();
  private final Map<RuleGate, Integer> numbers = new HashMap<>();
  private final Map<String, Integer> variables = new HashMap<>();
  private int spelt;

  private RuleCompiler(Source source, RuleVocabulary names) {
    this.source = source;
    this.names = names;
  }

  public static Automaton compile(RuleNode formula, Source source, RuleVocabulary names) {
    RuleCompiler compiler = new RuleCompiler(source, names);
    Set<Integer> conjuncts = new LinkedHashSet<>();
    compiler.split(formula, conjuncts);
    return new Automaton(compiler.gates, List.copyOf(conjuncts), names.teamSize());
  }

  /**
   * Each part of a conjunction is judged apart, so that one that stays broken hides no other. A
   * rule must hold at every step anyway, so an outer H adds nothing.
   */
  private void split(RuleNode node, Set<Integer> conjuncts) {
    switch (node.kind()) {
      case AND, HISTORICALLY -> node.parts().forEach(part -> split(part, conjuncts));
      case FORALL -> forEachShirt(node, () -> split(node.part(0), conjuncts));
      default -> conjuncts.add(gate(node));
    }
  }

  private int gate(RuleNode node) {
    if (++spelt > MOST_SUBFORMULAS) {
      throw source.error(
          node.column(),
          "the quantifiers make more than the limit of " + MOST_SUBFORMULAS + " subformulas",
          "Nest fewer of them.");
    }
    if (node.kind() == RuleNode.Kind.FORALL || node.kind() == RuleNode.Kind.EXISTS) {
      List<Integer> cases = new ArrayList<>();
      forEachShirt(node, () -> cases.add(gate(node.part(0))));
      return node.kind() == RuleNode.Kind.FORALL ? all(cases) : any(cases);
    }
    List<Integer> parts = node.parts().stream().map(this::gate).toList();
    return switch (node.kind()) {
      case SAME -> parts.stream().reduce(this::same).orElseThrow();
      case IMPLIES -> implies(parts.get(0), parts.get(1));
      case OR -> any(parts);
      case AND -> all(parts);
      case SINCE -> since(parts.get(0), parts.get(1));
      case NOT -> not(parts.get(0));
      case YESTERDAY -> add(RuleGate.of(RuleGate.Op.YESTERDAY, parts.get(0), 0));
      case ONCE -> since(truth(), parts.get(0));
      case HISTORICALLY -> not(since(truth(), not(parts.get(0))));
      case COUNT ->
          add(
              new RuleGate(
                  RuleGate.Op.COUNT,
                  parts.get(0),
                  parts.get(1),
                  (long) node.least(),
                  (long) node.most()));
      case WITHIN -> within(node, parts.get(0));
      case THROUGHOUT -> not(within(node, implies(parts.get(0), start())));
      default -> atom(node);
    };
  }

  private void forEachShirt(RuleNode quantifier, Runnable body) {
    String variable = quantifier.words().get(0);
    if (variables.containsKey(variable)
        || names.roles().containsKey(variable)
        || variable.matches("\\d+|any|ball")) {
      throw source.error(
          quantifier.column(),
          "'" + variable + "' already has a meaning",
          "Name the player with another letter, as in forall q: (touch q).");
    }
    Set<Integer> shirts = new TreeSet<>();
    quantifier.words().stream().skip(1).forEach(word -> shirts.addAll(shirts(word, quantifier)));
    for (int shirt : shirts) {
      variables.put(variable, shirt);
      body.run();
    }
    variables.remove(variable);
  }

  private int atom(RuleNode node) {
    List<String> words = node.words();
    if (words.size() == 1) {
      // The planner's other spelling, as in in_4_their-half.
      words = List.of(words.get(0).split("_", 3));
    }
    String word = words.get(0);
    List<String> arguments = words.subList(1, words.size());
    if (!WORDS.contains(word) && !word.equals("tt") && !word.equals("ff")) {
      throw source.unknown(node.column(), "word", node.words().get(0), WORDS);
    }
    requireArguments(word, arguments, node);
    return switch (word) {
      case "true", "tt" -> truth();
      case "false", "ff" -> not(truth());
      case "start" -> start();
      case "leading" -> add(RuleGate.of(RuleGate.Op.LEAD, 1, 0));
      case "trailing" -> add(RuleGate.of(RuleGate.Op.LEAD, -1, 0));
      case "in" -> in(arguments, node);
      case "touch" -> event(PlayEvent.TOUCH, mask(arguments, 0, node), RuleGate.ANYBODY);
      case "pass" -> event(PlayEvent.PASS, mask(arguments, 1, node), mask(arguments, 0, node));
      default -> event(PlayEvent.values()[WORDS.indexOf(word)], RuleGate.ANYBODY, RuleGate.ANYBODY);
    };
  }

  private void requireArguments(String word, List<String> arguments, RuleNode node) {
    String usage =
        switch (word) {
          case "in" -> arguments.size() == 2 ? "" : "(in 4 their-half) or (in ball our-box)";
          case "touch" -> arguments.size() <= 1 ? "" : "touch or (touch 7)";
          case "pass" ->
              arguments.isEmpty() || arguments.size() == 2
                  ? ""
                  : "pass, (pass 7 9) or (pass 7 any)";
          default -> arguments.isEmpty() ? "" : word + " alone";
        };
    if (!usage.isEmpty()) {
      throw source.error(
          node.column(),
          "'" + word + "' cannot take '" + String.join(" ", arguments) + "'",
          "Write " + usage + ", and join events with one of & | -> S.");
    }
  }

  private int event(PlayEvent event, long touchers, long passers) {
    return add(new RuleGate(RuleGate.Op.EVENT, event.ordinal(), 0, touchers, passers));
  }

  private int in(List<String> arguments, RuleNode node) {
    String zone = arguments.get(1);
    if (!names.zones().contains(zone)) {
      throw source.unknown(node.column(), "zone", zone, names.zones());
    }
    int index = names.zoneIndex().applyAsInt(zone);
    List<Integer> subjects =
        arguments.get(0).equals(Kinds.BALL) ? List.of(State.BALL) : shirts(arguments.get(0), node);
    return any(
        subjects.stream()
            .map(subject -> add(RuleGate.of(RuleGate.Op.IN, subject, index)))
            .toList());
  }

  private long mask(List<String> arguments, int index, RuleNode node) {
    return arguments.isEmpty() || arguments.get(index).equals(ANY)
        ? RuleGate.ANYBODY
        : shirts(arguments.get(index), node).stream().mapToLong(shirt -> 1L << shirt).sum();
  }

  private List<Integer> shirts(String word, RuleNode node) {
    List<Integer> team = IntStream.rangeClosed(1, names.teamSize()).boxed().toList();
    if (word.matches("\\d+")) {
      return team.stream()
          .filter(shirt -> word.matches("0*" + shirt))
          .findFirst()
          .map(List::of)
          .orElseThrow(
              () ->
                  source.error(
                      node.column(),
                      "unknown shirt '" + word + "'",
                      "The team's shirts go from 1 to " + names.teamSize() + "."));
    }
    Map<String, List<Integer>> known = new HashMap<>(names.roles());
    known.put(ANY, team);
    variables.forEach((variable, shirt) -> known.put(variable, List.of(shirt)));
    return Optional.ofNullable(known.get(word))
        .orElseThrow(() -> source.unknown(node.column(), "player or role", word, known.keySet()));
  }

  private int within(RuleNode node, int operand) {
    return add(new RuleGate(RuleGate.Op.WITHIN, operand, 0, Math.round(1000 * node.least()), 0));
  }

  private int truth() {
    return add(RuleGate.of(RuleGate.Op.TRUE, 0, 0));
  }

  private int start() {
    return not(add(RuleGate.of(RuleGate.Op.YESTERDAY, truth(), 0)));
  }

  private int since(int kept, int begun) {
    return add(RuleGate.of(RuleGate.Op.SINCE, kept, begun));
  }

  private int not(int operand) {
    RuleGate gate = gates.get(operand);
    return gate.op() == RuleGate.Op.NOT
        ? gate.first()
        : add(RuleGate.of(RuleGate.Op.NOT, operand, 0));
  }

  private int all(List<Integer> operands) {
    return operands.stream()
        .reduce((one, other) -> add(RuleGate.of(RuleGate.Op.AND, one, other)))
        .orElseGet(this::truth);
  }

  private int any(List<Integer> operands) {
    return not(all(operands.stream().map(this::not).toList()));
  }

  private int implies(int premise, int conclusion) {
    return not(all(List.of(premise, not(conclusion))));
  }

  private int same(int one, int other) {
    return all(List.of(implies(one, other), implies(other, one)));
  }

  private int add(RuleGate gate) {
    return numbers.computeIfAbsent(
        gate,
        fresh -> {
          gates.add(fresh);
          return gates.size() - 1;
        });
  }
}
