package dev.kickabout.planner.internal.pddl;

import java.util.List;

/** A declared predicate; {@code index} counts them in the order written. */
public record Relation(String name, int index, List<Variable> parameters, int line) {}
