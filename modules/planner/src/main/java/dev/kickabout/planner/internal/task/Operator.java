package dev.kickabout.planner.internal.task;

import dev.kickabout.planner.internal.pddl.Schema;

/**
 * A ground action.
 *
 * @param precondition sorted literals that must all hold
 */
public record Operator(
    Schema schema, int[] arguments, int[] precondition, GroundOutcome[] outcomes) {}
