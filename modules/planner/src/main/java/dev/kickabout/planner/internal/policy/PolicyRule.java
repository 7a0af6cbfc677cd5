package dev.kickabout.planner.internal.policy;

import dev.kickabout.planner.Atom;
import java.util.List;

/**
 * Where the literals of the condition all hold, do the action.
 *
 * @param variant which of the domain's actions of that name and arity is meant, from 0
 */
public record PolicyRule(int[] condition, Atom action, int variant, List<Branch> branches) {
  /**
   * One outcome of the action, for display.
   *
   * @param changes literals of atoms
   * @param next a rule that then applies, or the number of rules for the goal
   */
  public record Branch(int[] changes, int next) {}
}
