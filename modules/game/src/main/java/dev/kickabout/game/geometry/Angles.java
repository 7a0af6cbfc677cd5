package dev.kickabout.game.geometry;

/** Arithmetic on directions, in radians. */
public final class Angles {
  private static final double TURN = 2 * Math.PI;

  private Angles() {}

  /** The same direction within [-pi, pi]. */
  public static double wrap(double radians) {
    return radians - TURN * Math.rint(radians / TURN);
  }

  /** How far apart two directions are, from 0 to pi. */
  public static double apart(double one, double other) {
    return Math.abs(wrap(one - other));
  }
}
