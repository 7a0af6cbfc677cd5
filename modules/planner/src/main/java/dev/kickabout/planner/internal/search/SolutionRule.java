package dev.kickabout.planner.internal.search;

import dev.kickabout.planner.internal.task.Operator;

/**
 * One rule of a policy as a search leaves it.
 *
 * @param state a state in which the rule applies
 * @param mask the variables of that state which the rule asks for
 * @param next for each outcome, the index of a step that then applies, or {@link #GOAL}
 */
public record SolutionRule(long[] state, long[] mask, Operator operator, int[] next) {
  public static final int GOAL = -1;
}
