package dev.kickabout.game.body;

/**
 * How a body handles, beyond its sizes and speeds. Tactics follow from these, never from its name.
 *
 * @param widestKickRadians how far a kick can go off the line from the body to the ball; 0 for a
 *     body that kicks only straight away from itself
 * @param oneTouchShare the speed that one touch usually gives, as a share of the hardest kick
 * @param loftCarryPerMetre by what share the ball runs farther for each metre that it is up
 * @param playsFirstTime whether it sends a moving ball on in any direction, without stopping
 * @param movesInSteps whether its world jumps from cycle to cycle, and nothing meets in between
 * @param tires whether running uses up stamina
 * @param slowSideways whether it must turn before it can run
 */
public record Traits(
    double widestKickRadians,
    double oneTouchShare,
    double loftCarryPerMetre,
    boolean playsFirstTime,
    boolean movesInSteps,
    boolean tires,
    boolean slowSideways) {
  /** A body that steps any way, never tires, and lines up to kick a ball that is at rest. */
  public static Traits walker(double widestKickRadians, double loftCarryPerMetre) {
    return new Traits(widestKickRadians, 1, loftCarryPerMetre, false, false, false, false);
  }

  /** Whether it can play a ball that lies on any side of it without first going round. */
  public boolean kicksSideways() {
    return widestKickRadians > Math.PI / 2;
  }

  public boolean kicksOnlyAhead() {
    return widestKickRadians == 0;
  }
}
