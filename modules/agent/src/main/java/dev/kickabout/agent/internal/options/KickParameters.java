package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.parameter.Spec;
import dev.kickabout.game.body.Body;

/** What comes of a kick: passes, shots, and what opponents can do about them. */
public record KickParameters(
    @Spec(
            key = "kick.tolerance-degrees",
            usual = 11,
            range = {0, 90},
            about = "How well a pass is lined up.")
        double toleranceDegrees,
    @Spec(
            key = "passing.hardest",
            usual = 1,
            range = {0.1, 1},
            about = "The fastest pass, of the hardest kick.")
        double hardestShare,
    @Spec(
            key = "passing.softest",
            usual = 0,
            range = {0, 1},
            about = "The slowest pass, of the hardest kick.")
        double softestShare,
    @Spec(
            key = "passing.arrival",
            usual = 0.1,
            range = {0, 1},
            about = "The fastest ball that can be taken, of the hardest kick.")
        double arrivalShare,
    @Spec(
            key = "passing.reaction-seconds",
            usual = 0.6,
            range = {0, 10},
            about = "From a kick until its receiver sets off.")
        double receiverReactionSeconds,
    @Spec(
            key = "passing.control-seconds",
            usual = 0.5,
            range = {0, 10},
            about = "How long a receiver needs to make the ball safe.")
        double controlSeconds,
    @Spec(
            key = "passing.mishap",
            usual = 0.05,
            range = {0, 1},
            about = "That a pass goes wrong for no foreseen reason.")
        double mishapChance,
    @Spec(
            key = "passing.loft-degrees",
            usual = 22,
            range = {0, 60},
            about = "The elevation of a lofted ball, as far as the body can.")
        double loftDegrees,
    @Spec(
            key = "strike.aim-degrees",
            usual = 5,
            range = {0, 45},
            about = "The error of a shot's aim beyond that of the kick itself.")
        double shotErrorDegrees,
    @Spec(
            key = "strike.range",
            usual = 0.8,
            range = {0.05, 1},
            about = "The farthest shot, of the hardest kick.")
        double shotRangeShare,
    @Spec(
            key = "strike.least-chance",
            usual = 0.15,
            range = {0, 1},
            tune = {0.02, 0.6},
            about = "No less likely shot is tried.")
        double leastShotChance,
    @Spec(
            key = "shoot.overrun",
            usual = 0.2,
            range = {0, 1},
            about = "How far a shot that nobody contests runs on, of the hardest kick.")
        double overrunShare,
    @Spec(
            key = "rivals.reaction-seconds",
            usual = 0.6,
            range = {0, 10},
            about = "From a kick until an opponent sets off for it.")
        double rivalReactionSeconds,
    @Spec(
            key = "rivals.carry-reaction-seconds",
            usual = 0.2,
            range = {0, 10},
            about = "The same for a dribble.")
        double rivalCarryReactionSeconds,
    @Spec(
            key = "rivals.reach",
            usual = 1,
            range = {0.1, 5},
            about = "An opponent's reach over ours.")
        double rivalReachFactor,
    @Spec(
            key = "rivals.untouchable-seconds",
            usual = 0,
            range = {0, 1},
            about = "How long after a kick the ball cannot be touched.")
        double untouchableSeconds) {
  static double untouchableSeconds(Body body) {
    return body.traits().movesInSteps() ? body.build().cycle() : 0;
  }
}
