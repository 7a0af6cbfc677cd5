package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.parameter.Spec;
import dev.kickabout.game.body.Body;

/** Which options are tried, and how firmly one is kept to. */
public record SearchParameters(
    @Spec(
            key = "search.directions",
            usual = 6,
            range = {1, 36},
            about = "The directions tried round each teammate, and for a dribble twice as many.")
        double directionCount,
    @Spec(
            key = "search.receivers",
            usual = 10,
            range = {0, 30},
            about = "The most teammates that are tried, nearest first.")
        double receiverCount,
    @Spec(
            key = "search.lead",
            usual = 6,
            range = {0.5, 50},
            about = "The shortest lead of a pass; longer ones are tried too.")
        double leadPercent,
    @Spec(
            key = "search.dribble",
            usual = 9,
            range = {0.5, 50},
            about = "The shortest dribble; longer ones are tried too.")
        double dribblePercent,
    @Spec(
            key = "search.chain",
            usual = 0,
            range = {0, 1},
            about = "How much of a second pass's gain counts. It takes a first-time pass.")
        double chainShare,
    @Spec(
            key = "search.shield",
            usual = 0.7,
            range = {0, 1},
            about = "Of keeping a shielded ball for a moment.")
        double shieldChance,
    @Spec(
            key = "search.kick-off-degrees",
            usual = 180,
            range = {30, 180},
            about = "The widest kick-off. Nobody may cross the line to get behind the ball.")
        double kickOffDegrees,
    @Spec(
            key = "search.one-touch",
            usual = 1,
            range = {0.1, 1},
            about = "The speed that one touch gives, of the hardest kick.")
        double oneTouchShare,
    @Spec(
            key = "search.wind-up-seconds",
            usual = 0,
            range = {0, 5},
            about = "What setting up a harder kick costs.")
        double windUpSeconds,
    @Spec(
            key = "search.haste",
            usual = 0.001,
            range = {0, 1},
            tune = {0, 0.01},
            about = "What lining up and the ball's way cost, in goals.")
        double hasteGoalsPerSecond,
    @Spec(
            key = "search.loyalty",
            usual = 0.012,
            range = {0, 1},
            tune = {0, 0.03},
            about = "What the last cycle's choice is worth more.")
        double loyaltyGoals,
    @Spec(
            key = "search.carry-loyalty",
            usual = 0,
            range = {0, 10},
            about =
                "The same after each touch of a dribble, for a body that dribbles in its stride.")
        double carryLoyaltyFactor,
    @Spec(
            key = "tackle.least-chance",
            usual = 0.8,
            range = {0, 1},
            about = "No less likely tackle is tried, but near our goal.")
        double leastTackleChance,
    @Spec(
            key = "space.radius",
            usual = 14,
            range = {0, 50},
            tune = {3, 20},
            about = "How far from its place a supporter looks for space.")
        double spaceRadiusPercent,
    @Spec(
            key = "space.review-seconds",
            usual = 2,
            range = {0, 30},
            about = "How often it does so.")
        double spaceReviewSeconds) {
  static double chainShare(Body body) {
    return body.traits().playsFirstTime() ? 0.5 : 0;
  }

  static double kickOffDegrees(Body body) {
    return body.traits().kicksOnlyAhead() ? 75 : 180;
  }

  static double oneTouchShare(Body body) {
    return body.traits().oneTouchShare();
  }

  static double windUpSeconds(Body body) {
    return body.traits().oneTouchShare() < 1 ? body.build().cycle() : 0;
  }

  static double carryLoyaltyFactor(Body body) {
    return body.traits().playsFirstTime() ? 2 : 0;
  }
}
