package dev.kickabout.agent.internal.deduction;

import dev.kickabout.agent.parameter.Spec;

/** How a level is chosen. The weights are those of the terms of δ. */
public record LevelParameters(
    @Spec(
            key = "delta.geometry",
            usual = 0.4,
            range = {0, 100},
            about = "The weight of the error in where things lie.")
        double geometryFactor,
    @Spec(
            key = "delta.unmatched",
            usual = 1,
            range = {0, 100},
            about = "The weight of each expected thing that is missing.")
        double unmatchedFactor,
    @Spec(
            key = "delta.predicates",
            usual = 1,
            range = {0, 100},
            about = "The weight of each concept that does not follow.")
        double predicatesFactor,
    @Spec(
            key = "delta.surplus",
            usual = 0.25,
            range = {0, 100},
            about = "The weight of things that the level does not expect.")
        double surplusFactor,
    @Spec(
            key = "delta.limit",
            usual = 0.75,
            range = {0, 100},
            about = "The greatest δ at which a level fits.")
        double limitFactor,
    @Spec(
            key = "level.rise-seconds",
            usual = 0.4,
            range = {0, 60},
            about = "How long a richer level must fit before it is taken.")
        double riseSeconds,
    @Spec(
            key = "level.fall-seconds",
            usual = 1.2,
            range = {0, 60},
            about = "How long a level must misfit before it is left.")
        double fallSeconds) {}
