package dev.kickabout.agent.internal.executive;

import dev.kickabout.agent.parameter.Spec;

/** What planning may cost. */
public record PlanningParameters(
    @Spec(
            key = "planning.states-a-cycle",
            usual = 2000,
            range = {1, 1e7},
            about = "The most states that a search visits in one cycle.")
        double stateCount) {}
