package dev.kickabout.replay.page;

import java.util.List;

/** A graph that has been laid out, in pixels from its top left corner. */
record Diagram(int width, int height, List<Box> boxes, List<Wire> wires) {
  static final Diagram EMPTY = new Diagram(0, 0, List.of(), List.of());

  /** A node; {@code id} is its index in the graph that was laid out. */
  record Box(int id, List<String> lines, int x, int y, int width, int height) {}

  /** An edge, through the x and y of each of its {@code points} in turn. */
  record Wire(int from, int to, String label, List<Integer> points) {}
}
