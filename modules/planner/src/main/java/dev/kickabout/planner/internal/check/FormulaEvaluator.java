package dev.kickabout.planner.internal.check;

import dev.kickabout.planner.internal.formula.FormulaNode;
import dev.kickabout.planner.internal.pddl.AtomNames;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Evaluates a formula state by state, from its subformulas' values in the state before. */
final class FormulaEvaluator {
  private final Interpreter interpreter;

  /** In post-order, so the whole formula is last. */
  private final List<Part> parts = new ArrayList<>();

  private final BitSet needed = new BitSet();

  private record Part(FormulaNode.Kind kind, int[] operands, int[] atom) {}

  FormulaEvaluator(FormulaNode formula, AtomNames atomNames, Interpreter interpreter) {
    this.interpreter = interpreter;
    add(formula, atomNames);
  }

  private int add(FormulaNode node, AtomNames atomNames) {
    int[] operands = new int[node.parts().size()];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = add(node.parts().get(i), atomNames);
    }
    switch (node.kind()) {
      case YESTERDAY -> needed.set(operands[0]);
      case ONCE, HISTORICALLY, SINCE -> needed.set(parts.size());
      default -> {}
    }
    int[] atom =
        node.kind() == FormulaNode.Kind.ATOM ? atomNames.find(node.atom()).orElseThrow() : operands;
    parts.add(new Part(node.kind(), operands, atom));
    return parts.size() - 1;
  }

  /** The value of each subformula. {@code before} is empty in a run's first state. */
  BitSet values(BitSet closed, BitSet before) {
    BitSet now = new BitSet();
    boolean first = before.isEmpty();
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      int[] operands = part.operands;
      int count = 0;
      for (int operand : operands) {
        count += now.get(operand) ? 1 : 0;
      }
      now.set(
          i,
          switch (part.kind) {
            case TRUE -> true;
            case FALSE -> false;
            case START -> first;
            case ATOM -> interpreter.holds(part.atom, closed);
            case NOT -> count == 0;
            case AND -> count == operands.length;
            case OR -> count > 0;
            case SAME -> count == 0 || count == operands.length;
            case IMPLIES -> !now.get(operands[0]) || now.get(operands[1]);
            case YESTERDAY -> before.get(operands[0]);
            case ONCE -> count > 0 || before.get(i);
            case HISTORICALLY -> count > 0 && (first || before.get(i));
            case SINCE -> now.get(operands[1]) || (now.get(operands[0]) && before.get(i));
          });
    }
    return now;
  }

  boolean holds(BitSet values) {
    return values.get(parts.size() - 1);
  }

  /**
   * What the next state needs of these values, and one more bit to show that it is not the first.
   */
  BitSet carried(BitSet values) {
    BitSet carried = (BitSet) values.clone();
    carried.and(needed);
    carried.set(parts.size());
    return carried;
  }
}
