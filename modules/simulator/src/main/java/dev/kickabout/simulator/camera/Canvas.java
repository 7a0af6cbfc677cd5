package dev.kickabout.simulator.camera;

import dev.kickabout.game.camera.Lens;

/** A picture while it is being drawn, and what each of its pixels shows. */
public final class Canvas {
  static final short BACKGROUND = 0;
  static final short PITCH = 1;
  static final short LINE = 2;

  /** Figures count up from here, in the order in which they are given. */
  public static final short FIRST_FIGURE = 3;

  public final int width;
  public final int height;
  final int[] colours;
  public final short[] shows;

  Canvas(Lens lens) {
    width = lens.width();
    height = lens.height();
    colours = new int[width * height];
    shows = new short[width * height];
  }
}
