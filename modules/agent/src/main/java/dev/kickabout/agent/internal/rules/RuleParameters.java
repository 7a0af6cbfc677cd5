package dev.kickabout.agent.internal.rules;

import dev.kickabout.agent.parameter.Spec;

/** How much a player risks under rules, and how hard it pursues a lawful goal. */
public record RuleParameters(
    @Spec(
            key = "rules.risk",
            usual = 0.1,
            range = {0, 1},
            about = "The greatest risk of a breach that a player takes of its own accord.")
        double riskChance,
    @Spec(
            key = "rules.patience-seconds",
            usual = 30,
            range = {0.1, 3600},
            about = "While nobody plays the ball for this long, that risk grows to one half.")
        double patienceSeconds,
    @Spec(
            key = "rules.grace-seconds",
            usual = 4,
            range = {0, 60},
            about = "The time that a player wants in hand when a deadline nears.")
        double graceSeconds,
    @Spec(
            key = "rules.pursuit",
            usual = 1,
            range = {0, 1},
            about = "At 0 the policy is not asked, and the shield alone keeps the rules.")
        double pursuitFactor,
    @Spec(
            key = "rules.breach-cost",
            usual = 0.3,
            range = {0, 100},
            about = "What a breach costs, where no team could promise to avoid it.")
        double breachGoals,
    @Spec(
            key = "rules.discount",
            usual = 0.5,
            range = {0, 1},
            about =
                "What is left of the ball's worth after a step that brings no lawful goal nearer.")
        double discountShare) {}
