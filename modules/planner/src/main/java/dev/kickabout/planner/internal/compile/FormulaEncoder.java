package dev.kickabout.planner.internal.compile;

import dev.kickabout.planner.PlannerInputException;
import dev.kickabout.planner.internal.formula.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Spells a formula as PDDL conditions over one new predicate for each temporal subformula. */
final class FormulaEncoder {
  private static final int MOST_LETTERS = 4_000_000;

  final List<String> predicates = new ArrayList<>();
  final List<String> rules = new ArrayList<>();

  /** What every action does besides its own effect: it stores the state being left. */
  final List<String> updates = new ArrayList<>();

  private final String prefix;
  private final boolean derived;
  private final Map<String, Spelt> known = new HashMap<>();
  private long letters;

  /** With {@code derived}, each compound subformula gets a derived predicate. */
  FormulaEncoder(String prefix, boolean derived) {
    this.prefix = prefix;
    this.derived = derived;
  }

  /** A condition that holds where the subformula does. */
  Spelt value(Node node) {
    List<Spelt> parts = new ArrayList<>();
    for (Node part : node.parts()) {
      parts.add(value(part));
    }
    String key = node.kind() + " " + node.words() + parts.stream().map(Spelt::text).toList();
    letters += key.length();
    if (letters > MOST_LETTERS && !derived) {
      throw new PlannerInputException(
          "the goal", 0, "is over 4 MB long when spelt out", "Compile it with derived predicates.");
    }
    return known.computeIfAbsent(key, unused -> combine(node, parts));
  }

  private Spelt combine(Node node, List<Spelt> parts) {
    return switch (node.kind()) {
      case TRUE -> Spelt.TRUE;
      case FALSE -> Spelt.FALSE;
      case ATOM -> Spelt.atom(node.atom().toString());
      case NOT -> parts.get(0).negated();
      case AND -> named(Spelt.all(parts));
      case OR -> named(Spelt.any(parts));
      case IMPLIES -> either(parts.get(0).negated(), parts.get(1));
      case SAME -> either(Spelt.all(parts), Spelt.any(parts).negated());
      case START -> yesterday(Spelt.TRUE, "Y(true)").negated();
      case YESTERDAY -> yesterday(parts.get(0), node.brief());
      case ONCE -> once(parts.get(0), "Y(" + node.brief() + ")");
      case HISTORICALLY -> once(parts.get(0).negated(), "Y(!" + node.brief() + ")").negated();
      case SINCE -> since(parts.get(0), parts.get(1), "Y(" + node.brief() + ")");
    };
  }

  private Spelt yesterday(Spelt value, String meaning) {
    String bit = declare("past", meaning);
    updates.addAll(store(value, bit));
    return Spelt.atom(bit);
  }

  private Spelt once(Spelt value, String meaning) {
    String bit = declare("past", meaning);
    updates.addAll(value.causing(bit));
    return either(value, Spelt.atom(bit));
  }

  private Spelt since(Spelt kept, Spelt begun, String meaning) {
    String bit = declare("past", meaning);
    Spelt value = either(begun, Spelt.all(List.of(kept, Spelt.atom(bit))));
    updates.addAll(store(value, bit));
    return value;
  }

  private Spelt either(Spelt first, Spelt second) {
    return named(Spelt.any(List.of(first, second)));
  }

  private Spelt named(Spelt condition) {
    if (!derived) {
      return condition;
    }
    String atom = declare("holds", "");
    rules.add("(:derived " + atom + " " + condition.text() + ")");
    return Spelt.atom(atom);
  }

  String declare(String kind, String meaning) {
    String atom = "(" + prefix + kind + "-" + predicates.size() + ")";
    predicates.add(meaning.isEmpty() ? atom : atom + " ; " + meaning);
    return atom;
  }

  /** The effects that give an atom the value of a condition. */
  static List<String> store(Spelt condition, String atom) {
    List<String> effects = new ArrayList<>(condition.causing(atom));
    effects.addAll(condition.negated().causing(Spelt.not(atom)));
    return effects;
  }
}
