package dev.kickabout.leagues.bridge;

import dev.kickabout.bodies.humanoid.Humanoid;
import dev.kickabout.bodies.humanoid.HumanoidCommand;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.percept.Odometry;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Notices where a robot differs from the body that it was said to have. */
final class BodyMismatch {
  private static final double SLOWEST_CYCLE = 0.5;
  private static final double SMOOTHING = 0.2;

  /** The cycle and the latency are refitted once they are off by this many seconds. */
  private static final double CYCLE_TOLERANCE = 0.03;

  private static final double LATENCY_TOLERANCE = 0.12;

  /** A neck has a limit once it has been asked for this much more, for this long, in vain. */
  private static final double SHORTFALL_RADIANS = 0.3;

  private static final double STUCK_SECONDS = 2;
  private static final double GAIN_RADIANS = 0.02;

  private final Humanoid told;
  private final LatencyEstimator latencyEstimator = new LatencyEstimator();
  private Humanoid body;
  private double cycle;
  private double widestYaw;
  private double stuckSeconds;

  BodyMismatch(Humanoid told) {
    this.told = told;
    this.body = told;
    this.cycle = told.build().cycle();
  }

  Humanoid body() {
    return body;
  }

  /** The figures that change, given how the robot followed a command for some seconds. */
  Map<String, Double> learn(double seconds, HumanoidCommand asked, Odometry followed) {
    Map<String, Double> refit = new TreeMap<>();
    double taken = Math.min(seconds, SLOWEST_CYCLE);
    cycle += SMOOTHING * (taken - cycle);
    double usual = Math.max(cycle, told.build().cycle());
    if (Math.abs(usual - body.build().cycle()) > CYCLE_TOLERANCE) {
      refit.put("cycle", usual);
    }
    latencyEstimator.note(asked.walk().turn(), followed.turn() / seconds);
    latencyEstimator.cycles().stream()
        .mapToDouble(cycles -> Scalars.clamp(cycles * cycle, told.build().latency(), 1))
        .filter(latency -> Math.abs(latency - body.build().latency()) > LATENCY_TOLERANCE)
        .forEach(latency -> refit.put("latency", latency));
    neck(taken, Math.abs(asked.look().yaw()), Math.abs(followed.headYaw()))
        .ifPresent(degrees -> refit.put("neck-degrees", degrees));
    if (!refit.isEmpty()) {
      body = body.with(refit);
    }
    return refit;
  }

  /** How many degrees the head turns, if that has just shown itself to be other than believed. */
  private Optional<Double> neck(double seconds, double asked, double yaw) {
    if (yaw > widestYaw + GAIN_RADIANS) {
      widestYaw = yaw;
      stuckSeconds = 0;
      boolean freed =
          yaw > body.eyes().neck() + GAIN_RADIANS && body.eyes().neck() < told.eyes().neck();
      return freed ? Optional.ofNullable(told.figures().get("neck-degrees")) : Optional.empty();
    }
    if (asked > widestYaw + SHORTFALL_RADIANS && yaw > widestYaw - 2 * GAIN_RADIANS) {
      stuckSeconds += seconds;
    }
    if (stuckSeconds < STUCK_SECONDS) {
      return Optional.empty();
    }
    stuckSeconds = 0;
    return Optional.of(Math.toDegrees(widestYaw));
  }
}
