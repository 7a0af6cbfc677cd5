package dev.kickabout.planner.internal.pddl;

import java.util.List;

/** Rules that are evaluated together, after those of earlier strata. */
public record Stratum(List<Schema> rules, boolean recursive) {}
