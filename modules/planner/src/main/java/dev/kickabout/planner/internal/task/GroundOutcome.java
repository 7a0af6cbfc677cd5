package dev.kickabout.planner.internal.task;

import dev.kickabout.planner.internal.Ints;
import dev.kickabout.planner.internal.Tuple;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way in which an action can turn out.
 *
 * @param literals what it always makes true; sorted, and never both literals of one atom
 */
public record GroundOutcome(int[] literals, List<Conditional> conditionals) {
  /** Makes a literal true if the whole condition held before the action. */
  public record Conditional(int[] condition, int literal) {}

  /** Where an atom is both added and deleted, the add wins. */
  public static GroundOutcome of(Ints literals, List<Conditional> conditionals) {
    int[] sorted = literals.toSet();
    int kept = 0;
    for (int literal : sorted) {
      if (kept == 0 || sorted[kept - 1] != Bits.not(literal)) {
        sorted[kept++] = literal;
      }
    }
    return new GroundOutcome(
        kept == sorted.length ? sorted : Arrays.copyOf(sorted, kept), List.copyOf(conditionals));
  }

  /** Drops each outcome that repeats an earlier one. */
  public static GroundOutcome[] distinct(List<GroundOutcome> outcomes) {
    if (outcomes.size() > 2) {
      return new LinkedHashSet<>(outcomes).toArray(new GroundOutcome[0]);
    }
    GroundOutcome first = outcomes.get(0);
    GroundOutcome last = outcomes.get(outcomes.size() - 1);
    return first.equals(last) ? new GroundOutcome[] {first} : new GroundOutcome[] {first, last};
  }

  void apply(long[] before, long[] after) {
    applyConditionals(before, after, false);
    for (int literal : literals) {
      Bits.make(after, literal);
    }
    applyConditionals(before, after, true);
  }

  private void applyConditionals(long[] before, long[] after, boolean adds) {
    for (int i = 0; i < conditionals.size(); i++) {
      Conditional effect = conditionals.get(i);
      if (Bits.isPositive(effect.literal) == adds && Bits.holdAll(before, effect.condition)) {
        Bits.make(after, effect.literal);
      }
    }
  }

  /** This outcome without its effects on atoms outside a mask. */
  GroundOutcome restrictedTo(long[] mask) {
    Ints kept = new Ints();
    for (int literal : literals) {
      if (Bits.get(mask, Bits.variable(literal))) {
        kept.add(literal);
      }
    }
    List<Conditional> keptConditionals = new ArrayList<>();
    for (Conditional effect : conditionals) {
      if (Bits.get(mask, Bits.variable(effect.literal))) {
        keptConditionals.add(effect);
      }
    }
    return of(kept, keptConditionals);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GroundOutcome outcome
        && Arrays.equals(literals, outcome.literals)
        && conditionals.size() == outcome.conditionals.size()
        && (conditionals.isEmpty() || conditionals.equals(outcome.conditionals));
  }

  @Override
  public int hashCode() {
    return new Tuple(literals).hashCode() + conditionals.size();
  }
}
