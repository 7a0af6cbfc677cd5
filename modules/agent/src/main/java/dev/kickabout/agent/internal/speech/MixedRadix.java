package dev.kickabout.agent.internal.speech;

import dev.kickabout.game.geometry.Scalars;

/** One number in a mixed radix, least significant digit first. */
public final class MixedRadix {
  private long number;
  private long place = 1;

  public MixedRadix(long number) {
    this.number = number;
  }

  public long number() {
    return number;
  }

  public void put(int digit, int radix) {
    number += place * digit;
    place *= radix;
  }

  /** A value from {@code -most} to {@code most}. */
  public void put(double value, double most, int radix) {
    put((int) Math.round((Scalars.clamp(value / most, -1, 1) + 1) / 2 * (radix - 1)), radix);
  }

  public int take(int radix) {
    int digit = (int) (number % radix);
    number /= radix;
    return digit;
  }

  public double take(double most, int radix) {
    return most * (2.0 * take(radix) / (radix - 1) - 1);
  }
}
