package dev.kickabout.planner.internal.task;

/**
 * A variable that follows from others in the same state: a derived atom, a compound condition or a
 * subformula.
 *
 * @param all whether it needs all of its inputs, or any
 * @param cycle 0, or the number shared by adjacent gates that take their least fixed point together
 */
public record Gate(int variable, boolean all, int[] inputs, int cycle) {
  boolean valueIn(long[] state) {
    for (int input : inputs) {
      if (Bits.holds(state, input) != all) {
        return !all;
      }
    }
    return all;
  }
}
