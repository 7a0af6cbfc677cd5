package dev.kickabout.agent.internal.events;

import dev.kickabout.agent.parameter.Spec;

/** How a player notices touches, and tells the team of its own. */
public record EventParameters(
    @Spec(
            key = "contact.jolt",
            usual = 1.8,
            range = {0.05, 20},
            about = "The least change in the ball's velocity that means a kick, in top speeds.")
        double joltFactor,
    @Spec(
            key = "contact.soft-touches",
            usual = 0.02,
            range = {0, 100},
            about = "How often somebody at the ball plays it too softly for that to show.")
        double softTouchesPerSecond,
    @Spec(
            key = "contact.unseen-touches",
            usual = 0.05,
            range = {0, 100},
            about = "The same while the ball is out of sight.")
        double unseenTouchesPerSecond,
    @Spec(
            key = "contact.bounces",
            usual = 0.85,
            range = {0, 1},
            about = "That a ball which is turned, and made no faster, has only bounced off.")
        double bounceChance,
    @Spec(
            key = "speech.unheard",
            usual = 0.1,
            range = {0, 1},
            about = "That a teammate's word of a touch does not get through.")
        double unheardChance,
    @Spec(
            key = "speech.touch-seconds",
            usual = 1.2,
            range = {0, 10},
            about = "How long that word may take.")
        double wordDelaySeconds,
    @Spec(
            key = "speech.touch-repeats",
            usual = 1,
            range = {0, 20},
            about = "How often a touch is told.")
        double repeatCount) {}
