package dev.kickabout.planner.internal.search;

import dev.kickabout.planner.internal.Budget;
import dev.kickabout.planner.internal.Ints;
import dev.kickabout.planner.internal.task.Bits;
import dev.kickabout.planner.internal.task.GroundTask;
import dev.kickabout.planner.internal.task.Operator;
import java.util.List;

/** Finds the operators that apply in a state, each filed under its rarest positive precondition. */
final class Applicable {
  private final List<Operator> operators;
  private final Budget budget;
  private final Ints[] byVariable;
  private final Ints unfiled = new Ints();

  Applicable(GroundTask task, Budget budget) {
    this.operators = task.operators();
    this.budget = budget;
    int[] uses = new int[2 * task.circuit().variables()];
    for (Operator operator : operators) {
      for (int literal : operator.precondition()) {
        uses[literal]++;
      }
    }
    byVariable = new Ints[task.circuit().variables()];
    for (int i = 0; i < operators.size(); i++) {
      file(i, uses);
    }
  }

  private void file(int operator, int[] uses) {
    int rarest = -1;
    for (int literal : operators.get(operator).precondition()) {
      if (Bits.isPositive(literal) && (rarest < 0 || uses[literal] < uses[rarest])) {
        rarest = literal;
      }
    }
    if (rarest >= 0 && byVariable[Bits.variable(rarest)] == null) {
      byVariable[Bits.variable(rarest)] = new Ints();
    }
    (rarest < 0 ? unfiled : byVariable[Bits.variable(rarest)]).add(operator);
  }

  /** The operators' indices, in rising order. */
  int[] in(long[] state) {
    Ints found = new Ints();
    collect(unfiled, state, found);
    for (int bit = Bits.next(state, 0); bit >= 0; bit = Bits.next(state, bit + 1)) {
      if (byVariable[bit] != null) {
        collect(byVariable[bit], state, found);
      }
    }
    return found.toSet();
  }

  private void collect(Ints candidates, long[] state, Ints found) {
    budget.spend(1 + 3 * candidates.size());
    for (int i = 0; i < candidates.size(); i++) {
      if (Bits.holdAll(state, operators.get(candidates.get(i)).precondition())) {
        found.add(candidates.get(i));
      }
    }
  }
}
