package dev.kickabout.agent.internal.behaviours.referee;

import dev.kickabout.agent.parameter.Spec;

/** Who leaves the formation at a kick-off. */
public record KickOffParameters(
    @Spec(
            key = "kick-off.partner",
            usual = 0,
            range = {0, 1},
            about =
                "How far beside the taker a partner waits, of the circle's radius, if kicks go only ahead.")
        double partnerShare,
    @Spec(
            key = "kick-off.cover",
            usual = 0,
            range = {0, 1},
            about =
                "How far back one of a pair stands, of the half length, if their kick-off can reach the goal.")
        double coverShare) {}
