package dev.kickabout.agent.internal.behaviours.looking;

import dev.kickabout.agent.parameter.Spec;

/** Where a player looks, and how often. */
public record LookParameters(
    @Spec(
            key = "look.dwell-seconds",
            usual = 0.9,
            range = {0, 10},
            about = "How long a direction must be watched to believe what stands there.")
        double dwellSeconds,
    @Spec(
            key = "look.ball-seconds",
            usual = 2,
            range = {0.01, 60},
            about = "How often the ball is looked at.")
        double ballSeconds,
    @Spec(
            key = "look.goal-seconds",
            usual = 2.5,
            range = {0.01, 600},
            about = "How often the goal is.")
        double goalSeconds,
    @Spec(
            key = "look.round-seconds",
            usual = 6,
            range = {0.01, 600},
            about = "How often each direction that the head can reach is.")
        double roundSeconds,
    @Spec(
            key = "survey.busy-seconds",
            usual = 30,
            range = {1, 3600},
            about = "How often a player with something to do stops to look all round.")
        double busySeconds,
    @Spec(
            key = "survey.idle-seconds",
            usual = 6,
            range = {1, 3600},
            about = "The same once its goal is met.")
        double idleSeconds) {}
