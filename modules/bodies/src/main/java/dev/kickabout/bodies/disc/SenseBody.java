package dev.kickabout.bodies.disc;

/**
 * What the body feels at the start of a cycle.
 *
 * @param speed in metres a cycle, rounded to 0.01
 * @param drift the direction of that speed, from the body
 * @param neck where the head points, from the body
 * @param frozen it has tackled or was fouled, and cannot use its legs
 */
public record SenseBody(
    double speed, double drift, double neck, Stamina stamina, Bump bump, boolean frozen) {
  /** What the body ran into in the last cycle. */
  public enum Bump {
    NONE,
    BALL,
    OTHER
  }

  /**
   * The strength that is left.
   *
   * @param level what dashes are paid from
   * @param effort the share of a dash's power that takes effect
   * @param capacity what the level can still regain in this half; negative where there is no limit
   */
  public record Stamina(double level, double effort, double capacity) {}
}
