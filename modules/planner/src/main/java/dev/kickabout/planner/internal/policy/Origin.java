package dev.kickabout.planner.internal.policy;

import dev.kickabout.planner.Atom;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What a policy was planned for.
 *
 * @param formula the goal, unless that is the problem's own
 * @param history the states before the initial one
 */
public record Origin(
    String domain, String problem, Optional<String> formula, List<Set<Atom>> history) {}
