package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.parameter.Spec;

/** What it is worth to have the ball on a spot. */
public record ValueParameters(
    @Spec(
            key = "worth.possession",
            usual = 0.08,
            range = {0, 1},
            tune = {0, 0.15},
            about = "The worth of having the ball at all.")
        double possessionGoals,
    @Spec(
            key = "worth.ground",
            usual = 0.12,
            range = {0, 1},
            tune = {0.02, 0.4},
            about = "The worth of the pitch's whole length.")
        double groundGoals,
    @Spec(
            key = "worth.goal",
            usual = 0.35,
            range = {0, 1},
            about = "The worth of the spot in front of the goal.")
        double goalGoals,
    @Spec(
            key = "worth.goal-fade",
            usual = 22,
            range = {1, 100},
            tune = {8, 35},
            about = "The distance over which that fades.")
        double fadePercent,
    @Spec(
            key = "worth.danger",
            usual = 0.5,
            range = {0, 1},
            about = "How much of their worth near our goal remains while the ball is ours.")
        double dangerShare,
    @Spec(
            key = "worth.pressure",
            usual = 0.3,
            range = {0, 1},
            tune = {0, 0.6},
            about = "Of losing the ball with an opponent at one's feet.")
        double pressureChance,
    @Spec(
            key = "worth.next-shot",
            usual = 0.7,
            range = {0, 1},
            tune = {0.3, 1},
            about = "How much of a foreseen shot's chance counts.")
        double nextShotShare,
    @Spec(
            key = "worth.free-run",
            usual = 0.6,
            range = {0, 1},
            tune = {0, 1},
            about = "How much of a free run at the goal counts.")
        double freeRunShare,
    @Spec(
            key = "worth.boldness",
            usual = 0.2,
            range = {0, 0.8},
            about = "How much of the cost of losing the ball an attack overlooks.")
        double boldnessShare,
    @Spec(
            key = "worth.caution",
            usual = 0.014,
            range = {0, 1},
            tune = {0, 0.04},
            about = "With learned values, what a lost ball costs beyond what self-play showed.")
        double cautionGoals,
    @Spec(
            key = "worth.patience-seconds",
            usual = 60,
            range = {0.1, 600},
            about = "An attack that stalls for this long is at its boldest.")
        double patienceSeconds,
    @Spec(
            key = "worth.impatience",
            usual = 1,
            range = {0, 20},
            about =
                "The most that dawdling costs a team that does not lead, of possession's worth.")
        double impatienceFactor) {}
