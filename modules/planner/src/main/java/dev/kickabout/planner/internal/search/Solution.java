package dev.kickabout.planner.internal.search;

import java.util.List;

/**
 * A policy: the first step that fits a state applies.
 *
 * @param strong whether it is known never to visit a state twice
 */
public record Solution(List<SolutionRule> steps, boolean strong) {}
