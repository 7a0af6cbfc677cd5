package dev.kickabout.game.geometry;

/** Small helpers for plain numbers. */
public final class Scalars {
  private Scalars() {}

  public static double clamp(double value, double least, double most) {
    return Math.max(least, Math.min(most, value));
  }

  public static double square(double value) {
    return value * value;
  }
}
