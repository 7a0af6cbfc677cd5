package dev.kickabout.planner.internal.ground;

import dev.kickabout.planner.internal.pddl.LiftedCondition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Numbers ground atoms in the order in which they are reached. */
final class AtomTable {
  static final int ABSENT = -1;

  private final List<int[]> atoms = new ArrayList<>();

  /** Open addressing; an entry is an atom's number plus one. */
  private int[] slots = new int[256];

  int size() {
    return atoms.size();
  }

  int[] get(int number) {
    return atoms.get(number);
  }

  int find(int[] atom) {
    return slots[slotOf(atom)] - 1;
  }

  /** Looks a literal's atom up without building it, which is the grounder's inner loop. */
  int find(LiftedCondition.Literal literal, int[] binding) {
    int[] terms = literal.terms();
    int hash = mix(0, literal.relation().index());
    for (int term : terms) {
      hash = mix(hash, LiftedCondition.value(term, binding));
    }
    for (int slot = home(hash); slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
      int[] atom = atoms.get(slots[slot] - 1);
      boolean same = atom[0] == literal.relation().index();
      for (int i = 0; same && i < terms.length; i++) {
        same = atom[i + 1] == LiftedCondition.value(terms[i], binding);
      }
      if (same) {
        return slots[slot] - 1;
      }
    }
    return ABSENT;
  }

  void add(int[] atom) {
    int slot = slotOf(atom);
    if (slots[slot] != 0) {
      return;
    }
    atoms.add(atom);
    slots[slot] = atoms.size();
    if (3 * atoms.size() > slots.length) {
      slots = new int[4 * slots.length];
      for (int i = 0; i < atoms.size(); i++) {
        slots[slotOf(atoms.get(i))] = i + 1;
      }
    }
  }

  private int slotOf(int[] atom) {
    int hash = 0;
    for (int value : atom) {
      hash = mix(hash, value);
    }
    int slot = home(hash);
    while (slots[slot] != 0 && !Arrays.equals(atoms.get(slots[slot] - 1), atom)) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private static int mix(int hash, int value) {
    return (hash + value + 1) * 0x9E3779B1;
  }

  private int home(int hash) {
    return (hash ^ hash >>> 15) & (slots.length - 1);
  }
}
