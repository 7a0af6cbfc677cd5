package dev.kickabout.agent.internal.analysis;

import dev.kickabout.agent.parameter.Spec;
import dev.kickabout.game.body.Body;

/** Who gets to the ball first, whose ball it is, and whether a shot is open. */
public record AnalysisParameters(
    @Spec(
            key = "ball.at-seconds",
            usual = 1,
            range = {0, 10},
            about = "A player is at the ball within its reach and a walk of this long.")
        double atBallSeconds,
    @Spec(
            key = "ball.safe-seconds",
            usual = 4,
            range = {0, 60},
            about = "The ball is not safe with an opponent within a walk of this long.")
        double safeSeconds,
    @Spec(
            key = "shot.sigmas",
            usual = 1.6,
            range = {0.1, 10},
            about = "A shot is open if half the goal's angle is so many times the kick's error.")
        double shotSigmaFactor,
    @Spec(
            key = "shot.range",
            usual = 0.65,
            range = {0.05, 1},
            tune = {0.3, 1},
            about = "The farthest open shot, of the hardest kick.")
        double shotRangeShare,
    @Spec(
            key = "race.settle-seconds",
            usual = 2,
            range = {0, 20},
            about = "How long an opponent needs at the ball before it can play it.")
        double settleSeconds,
    @Spec(
            key = "race.carry-pace",
            usual = 0.75,
            range = {0.1, 2},
            about = "How fast an opponent carries the ball, of its top speed.")
        double carryPaceShare,
    @Spec(
            key = "race.cover",
            usual = 0,
            range = {0, 3},
            about = "How much it counts against a challenger that it would leave a forward free.")
        double coverShare,
    @Spec(
            key = "race.loft-carry",
            usual = 0,
            range = {0, 1},
            about = "By what share a ball runs farther for its height.")
        double loftCarryPerMetre,
    @Spec(
            key = "duty.head-start-seconds",
            usual = 1.2,
            range = {0, 20},
            about = "By how much another player must be sooner to take the ball over.")
        double headStartSeconds,
    @Spec(
            key = "duty.wary-seconds",
            usual = 0,
            range = {0, 20},
            about =
                "By how much a teammate must be first to a ball in our half before the markers let go.")
        double warySeconds,
    @Spec(
            key = "duty.foresight-seconds",
            usual = 5,
            range = {0, 60},
            about = "How long before it gets to the ball a player chooses its kick.")
        double foresightSeconds,
    @Spec(
            key = "duty.barred-seconds",
            usual = 4,
            range = {0, 60},
            about = "How long the taker of a restart leaves the ball to others.")
        double barredSeconds) {
  /** The square root fits the values that were tuned for the sphere and the disc. */
  static double headStartSeconds(Body body) {
    return 1.2 * Math.min(1, Math.sqrt(0.27 / body.build().topSpeed()));
  }

  static double loftCarryPerMetre(Body body) {
    return body.traits().loftCarryPerMetre();
  }
}
