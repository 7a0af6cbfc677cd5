package dev.kickabout.simulator.camera;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/** A square tile of colours that repeats without end, with smaller copies for use from afar. */
final class Texture {
  private static final int SIDE = 512;
  private static final int LEVELS = 8;

  private final int[][] levels = new int[LEVELS][];
  private final double texelsPerMetre;

  private Texture(int[] texels, double metres) {
    texelsPerMetre = SIDE / metres;
    levels[0] = texels;
    for (int level = 1; level < LEVELS; level++) {
      levels[level] = halved(levels[level - 1], SIDE >> level);
    }
  }

  /** The colour at a place, averaged over about {@code footprint} metres. */
  int at(double x, double y, double footprint) {
    int span = (int) (footprint * texelsPerMetre);
    int level = Math.min(LEVELS - 1, 31 - Integer.numberOfLeadingZeros(span | 1));
    int last = (SIDE >> level) - 1;
    int column = (int) Math.floor(x * texelsPerMetre) >> level & last;
    int row = (int) Math.floor(y * texelsPerMetre) >> level & last;
    return levels[level][row * (last + 1) + column];
  }

  private static int[] halved(int[] texels, int side) {
    int[] half = new int[side * side];
    for (int index = 0; index < half.length; index++) {
      int top = index / side * 4 * side + index % side * 2;
      int bottom = top + 2 * side;
      half[index] =
          Colours.mix(
              Colours.mix(texels[top], texels[top + 1], 0.5),
              Colours.mix(texels[bottom], texels[bottom + 1], 0.5),
              0.5);
    }
    return half;
  }

  /** A tile while it is being painted. Places and sizes are in texels, and wrap round its edges. */
  static final class Painter {
    static final int SIDE = Texture.SIDE;

    private final int[] texels = new int[SIDE * SIDE];
    private final RandomGenerator chance;

    Painter(int colour, RandomGenerator chance) {
      this.chance = chance;
      Arrays.fill(texels, colour);
    }

    Painter rectangle(int x, int y, int width, int height, int colour, double opacity) {
      for (int row = y; row < y + height; row++) {
        for (int column = x; column < x + width; column++) {
          int index = (row & SIDE - 1) * SIDE + (column & SIDE - 1);
          texels[index] = Colours.mix(texels[index], colour, opacity);
        }
      }
      return this;
    }

    Painter ellipse(int x, int y, int across, int down, int colour, double opacity) {
      for (int row = -down; row <= down; row++) {
        int half = (int) (across * Math.sqrt(1 - (double) row * row / (down * down + 1)));
        rectangle(x - half, y + row, 2 * half + 1, 1, colour, opacity);
      }
      return this;
    }

    /** Strews patches of up to {@code size} texels, in colours near to one. */
    Painter strew(int count, int size, int colour, double opacity) {
      for (int patch = 0; patch < count; patch++) {
        ellipse(
            chance.nextInt(SIDE),
            chance.nextInt(SIDE),
            chance.nextInt(size),
            chance.nextInt(size),
            Colours.near(colour, 25, chance),
            opacity);
      }
      return this;
    }

    /** Makes each texel lighter or darker by up to a share. */
    Painter grain(double share) {
      for (int index = 0; index < texels.length; index++) {
        texels[index] = Colours.lit(texels[index], 1 + share * chance.nextDouble(-1, 1));
      }
      return this;
    }

    Texture covering(double metres) {
      return new Texture(texels, metres);
    }
  }
}
