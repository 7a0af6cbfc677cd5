package dev.kickabout.simulator.internal.scene;

/**
 * A humanoid's errors, as standard deviations.
 *
 * @param range as a share of a sighting's range
 * @param bearing in radians
 * @param missed the share of things in view that are not reported
 * @param falsePerSecond sightings of things that are not there
 * @param odometry as a share of each step and turn
 * @param kick in a kick's direction, in radians
 */
public record Noise(
    double range,
    double bearing,
    double missed,
    double falsePerSecond,
    double odometry,
    double kick) {
  private static final double MOST_MISSED = 0.95;

  public Noise times(double factor) {
    return new Noise(
        range * factor,
        bearing * factor,
        Math.min(missed * factor, Math.max(missed, MOST_MISSED)),
        falsePerSecond * factor,
        Math.min(odometry * factor, 2),
        Math.min(kick * factor, Math.PI / 2));
  }
}
