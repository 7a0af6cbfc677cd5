package dev.kickabout.vision;

import org.hipparchus.util.FastMath;

/**
 * One output of a network: five planes of cells, each cell eight pixels square.
 *
 * @param pixel the size of one of the network's pixels, in the frame's
 */
record Grid(int columns, int rows, float[] values, double pixel) {
  static final int PLANES = 5;
  static final int STRIDE = 8;

  float at(int plane, int column, int row) {
    return values[(plane * rows + row) * columns + column];
  }

  /** The frame's coordinate of a place counted in cells. */
  double inFrame(double cells) {
    return cells * STRIDE * pixel;
  }

  static double chance(double logit) {
    return 1 / (1 + FastMath.exp(-logit));
  }
}
