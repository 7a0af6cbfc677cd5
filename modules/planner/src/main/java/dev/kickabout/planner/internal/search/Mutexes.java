package dev.kickabout.planner.internal.search;

import dev.kickabout.planner.internal.Budget;
import dev.kickabout.planner.internal.Ints;
import dev.kickabout.planner.internal.task.Bits;
import dev.kickabout.planner.internal.task.GroundOutcome;
import dev.kickabout.planner.internal.task.GroundTask;
import dev.kickabout.planner.internal.task.Operator;
import java.util.BitSet;

/** Pairs of atoms that no reachable state holds together, by h² (Haslum and Geffner 2000). */
final class Mutexes {
  private static final int MOST_ATOMS = 12_000;
  private static final long MOST_WORK = 400_000_000;

  private final int atoms;
  private final long[] reached;

  /** For each atom, the atoms that may hold with it. Empty if the task is too large. */
  private long[][] partners;

  /** When each atom last gained a partner, so that settled operators are passed over. */
  private final int[] changed;

  private int clock = 1;

  Mutexes(GroundTask task, long[] initial, Budget budget) {
    atoms = task.circuit().atoms().size();
    reached = Bits.blank(atoms);
    changed = new int[atoms];
    partners = new long[atoms > MOST_ATOMS ? 0 : atoms][reached.length];
    for (int atom = 0; atom < atoms; atom++) {
      Bits.set(reached, atom, Bits.get(initial, atom));
    }
    for (int atom = 0; atom < partners.length; atom++) {
      if (Bits.get(reached, atom)) {
        partners[atom] = reached.clone();
        changed[atom] = clock;
      }
    }
    int[] applied = new int[task.operators().size()];
    long lastWork = budget.work() + MOST_WORK;
    for (int before = 0; before < clock && partners.length > 0; ) {
      before = clock;
      for (int i = 0; i < applied.length; i++) {
        if (isStale(task.operators().get(i), applied[i])) {
          applied[i] = clock;
          budget.spend(8 * reached.length);
          apply(task.operators().get(i));
        }
      }
      budget.spend(4 * applied.length);
      partners = budget.work() > lastWork ? new long[0][] : partners;
    }
  }

  boolean exclude(int atom, int other) {
    return atom < partners.length && other < atoms && !Bits.get(partners[atom], other);
  }

  /** Whether one of the positive literals rules the atom out. */
  boolean exclude(int[] literals, int atom) {
    for (int literal : literals) {
      if (Bits.isPositive(literal) && exclude(Bits.variable(literal), atom)) {
        return true;
      }
    }
    return false;
  }

  /** Adds the atoms that are known to be false wherever this one is true. */
  void addExcluded(int atom, BitSet excluded) {
    if (atom < partners.length) {
      BitSet others = BitSet.valueOf(partners[atom]);
      others.flip(0, atoms);
      excluded.or(others);
    }
  }

  private boolean isAtom(int literal) {
    return Bits.isPositive(literal) && Bits.variable(literal) < atoms;
  }

  private boolean isStale(Operator operator, int applied) {
    boolean free = true;
    for (int literal : operator.precondition()) {
      if (isAtom(literal)) {
        if (changed[Bits.variable(literal)] > applied) {
          return true;
        }
        free = false;
      }
    }
    return free;
  }

  private void apply(Operator operator) {
    long[] possible = reached.clone();
    for (int literal : operator.precondition()) {
      if (isAtom(literal)) {
        long[] row = partners[Bits.variable(literal)];
        for (int word = 0; word < row.length; word++) {
          possible[word] &= row[word];
        }
      } else if (Bits.variable(literal) < atoms) {
        Bits.make(possible, literal);
      }
    }
    for (int literal : operator.precondition()) {
      if (isAtom(literal) && !Bits.holds(possible, literal)) {
        return;
      }
    }
    for (GroundOutcome outcome : operator.outcomes()) {
      apply(outcome, possible.clone());
    }
  }

  /** Conditional adds are taken to happen, and conditional deletes not to. */
  private void apply(GroundOutcome outcome, long[] after) {
    Ints made = new Ints();
    made.addAll(outcome.literals());
    for (GroundOutcome.Conditional effect : outcome.conditionals()) {
      if (Bits.isPositive(effect.literal())) {
        made.add(effect.literal());
      }
    }
    for (int i = 0; i < made.size(); i++) {
      Bits.make(after, made.get(i));
    }
    for (int i = 0; i < made.size(); i++) {
      if (Bits.isPositive(made.get(i))) {
        pair(Bits.variable(made.get(i)), after);
      }
    }
  }

  private void pair(int atom, long[] others) {
    Bits.set(reached, atom, true);
    long[] row = partners[atom];
    for (int word = 0; word < row.length; word++) {
      long fresh = others[word] & ~row[word];
      if (fresh != 0) {
        row[word] |= fresh;
        changed[atom] = ++clock;
      }
      for (; fresh != 0; fresh &= fresh - 1) {
        int other = word << 6 | Long.numberOfTrailingZeros(fresh);
        Bits.set(partners[other], atom, true);
        changed[other] = clock;
      }
    }
  }
}
