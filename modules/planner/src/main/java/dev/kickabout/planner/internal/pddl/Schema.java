package dev.kickabout.planner.internal.pddl;

import java.util.List;

/**
 * An action, or a rule whose effect is the atom that it derives.
 *
 * @param variant how many earlier actions have this name and as many parameters
 * @param slots the length of a binding, quantified variables included
 */
public record Schema(
    String name,
    int variant,
    List<Variable> parameters,
    int slots,
    LiftedCondition precondition,
    Effect effect,
    int line) {}
