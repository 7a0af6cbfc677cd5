package dev.kickabout.simulator.camera;

import dev.kickabout.game.geometry.Scalars;
import java.util.random.RandomGenerator;

/** Arithmetic on packed colours. */
final class Colours {
  static final int WHITE = 0xEEEEEA;

  private Colours() {}

  static int of(double red, double green, double blue) {
    return level(red) << 16 | level(green) << 8 | level(blue);
  }

  static int lit(int colour, double light) {
    int gain = (int) (light * 256);
    return Math.min(255, (colour >> 16 & 255) * gain >> 8) << 16
        | Math.min(255, (colour >> 8 & 255) * gain >> 8) << 8
        | Math.min(255, (colour & 255) * gain >> 8);
  }

  /** From {@code under} at a share of 0 to {@code over} at 1. */
  static int mix(int under, int over, double share) {
    int weight = (int) (share * 256);
    int rest = 256 - weight;
    return ((under & 0xFF00FF) * rest + (over & 0xFF00FF) * weight) >>> 8 & 0xFF00FF
        | ((under & 0xFF00) * rest + (over & 0xFF00) * weight) >>> 8 & 0xFF00;
  }

  static int any(RandomGenerator chance) {
    return chance.nextInt(1 << 24);
  }

  /** A colour as walls, clothes and furniture have them: nearer to grey than most. */
  static int muted(RandomGenerator chance) {
    return mix(any(chance), 0x010101 * chance.nextInt(15, 250), chance.nextDouble(0.3, 1));
  }

  /** The colour with each of its parts changed by up to {@code levels}. */
  static int near(int colour, double levels, RandomGenerator chance) {
    return of(
        (colour >> 16 & 255) + chance.nextDouble(-levels, levels),
        (colour >> 8 & 255) + chance.nextDouble(-levels, levels),
        (colour & 255) + chance.nextDouble(-levels, levels));
  }

  private static int level(double value) {
    return (int) Scalars.clamp(value, 0, 255);
  }
}
