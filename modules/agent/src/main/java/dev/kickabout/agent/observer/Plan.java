package dev.kickabout.agent.observer;

import java.util.List;

/**
 * One plan that a player made, as the texts from which the planner alone makes it again.
 *
 * @param history the true atoms of each earlier state of the episode
 */
public record Plan(
    String domain, String problem, String goal, List<List<String>> history, String policy) {}
