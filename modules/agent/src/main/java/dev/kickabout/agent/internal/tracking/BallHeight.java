package dev.kickabout.agent.internal.tracking;

import dev.kickabout.agent.internal.estimation.RangeBearing;

/** The ball's height, carried on from its last two sightings. */
final class BallHeight {
  private static final double GRAVITY = 9.81;

  /** Lower readings are noise. */
  private static final double AIRBORNE = 0.1;

  private double height;
  private double climb;
  private double seenAt = Double.NEGATIVE_INFINITY;

  void see(RangeBearing sight, double time) {
    double seen = sight.source().height();
    double now = seen > AIRBORNE + 3 * Math.sqrt(sight.acrossVariance()) ? seen : 0;
    double seconds = time - seenAt;
    boolean running = now > 0 && seconds > 0 && seconds < 0.5;
    climb = running ? (now - height) / seconds - GRAVITY * seconds / 2 : 0;
    height = now;
    seenAt = time;
  }

  void land() {
    height = 0;
  }

  /** Whether it may still be flying or bouncing. */
  boolean isUp(double time) {
    return height > 0 && time - seenAt < 2;
  }

  /** It is taken to stay down once it lands. */
  double heightAt(double time) {
    double seconds = time - seenAt;
    return height == 0
        ? 0
        : Math.max(0, height + climb * seconds - GRAVITY * seconds * seconds / 2);
  }
}
