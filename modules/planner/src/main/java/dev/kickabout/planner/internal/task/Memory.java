package dev.kickabout.planner.internal.task;

/**
 * A variable that holds the value that the literal {@code source} had in the state before.
 *
 * @param meaning says so to a reader, as in {@code Y(O(scored))}
 */
public record Memory(int variable, int source, String meaning) {}
