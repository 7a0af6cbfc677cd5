package dev.kickabout.simulator.camera;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.pitch.Mark;
import dev.kickabout.game.pitch.Pitch;
import java.util.ArrayList;
import java.util.List;

/** The white lines of a pitch. */
final class PaintedLines {
  private static final double CELL = 0.25;

  /** A far pixel covers a long stretch of ground, so each cell knows the strokes this near. */
  private static final double CELL_REACH = 0.4;

  private static final int CIRCLE_STROKES = 48;
  private static final double MARK_ARM = 0.025;

  private final double halfWidth;
  private final double reachX;
  private final double reachY;
  private final int columns;
  private final Stroke[][] cells;

  /** A stroke's middle, direction and half length. */
  private record Stroke(double x, double y, double alongX, double alongY, double half) {
    static Stroke of(Segment line) {
      Vector along = line.along().withLength(1);
      FieldPoint middle = line.middle();
      return new Stroke(middle.x(), middle.y(), along.x(), along.y(), line.length() / 2);
    }
  }

  PaintedLines(Pitch pitch) {
    halfWidth = pitch.layout().lineWidth() / 2;
    reachX = pitch.halfLength() + CELL_REACH;
    reachY = pitch.halfWidth() + CELL_REACH;
    columns = (int) (2 * reachX / CELL) + 1;
    cells = new Stroke[columns * ((int) (2 * reachY / CELL) + 1)][];
    List<Segment> lines = linesOf(pitch);
    for (int cell = 0; cell < cells.length; cell++) {
      FieldPoint centre =
          new FieldPoint(
              (cell % columns + 0.5) * CELL - reachX, (cell / columns + 0.5) * CELL - reachY);
      cells[cell] =
          lines.stream()
              .filter(line -> line.distanceTo(centre) < CELL_REACH)
              .map(Stroke::of)
              .toArray(Stroke[]::new);
    }
  }

  /**
   * The share of a pixel that is white.
   *
   * @param deepX with {@code deepY}, the pixel's extent on the ground along the line of sight
   * @param wide its extent across that
   */
  double cover(double x, double y, double deepX, double deepY, double wide) {
    if (Math.abs(x) >= reachX || Math.abs(y) >= reachY) {
      return 0;
    }
    double cover = 0;
    for (Stroke stroke :
        cells[(int) ((y + reachY) / CELL) * columns + (int) ((x + reachX) / CELL)]) {
      double aside = (y - stroke.y) * stroke.alongX - (x - stroke.x) * stroke.alongY;
      double blur = wide + Math.abs(deepY * stroke.alongX - deepX * stroke.alongY);
      if (Math.abs(aside) < halfWidth + blur / 2) {
        double along = (x - stroke.x) * stroke.alongX + (y - stroke.y) * stroke.alongY;
        double endBlur = wide + Math.abs(deepX * stroke.alongX + deepY * stroke.alongY);
        double share =
            share(aside, halfWidth, blur) * share(along, stroke.half + halfWidth, endBlur);
        cover = Math.max(cover, share);
      }
    }
    return cover;
  }

  /** How much of a stretch {@code blur} long round {@code offset} lies within ±{@code half}. */
  private static double share(double offset, double half, double blur) {
    return Math.max(0, Math.min(half, offset + blur / 2) - Math.max(-half, offset - blur / 2))
        / blur;
  }

  private static List<Segment> linesOf(Pitch pitch) {
    List<Segment> lines = new ArrayList<>(pitch.lines());
    double radius = pitch.layout().circleRadius();
    double step = 2 * Math.PI / CIRCLE_STROKES;
    for (int stroke = 0; radius > 0 && stroke < CIRCLE_STROKES; stroke++) {
      lines.add(
          new Segment(
              FieldPoint.ORIGIN.plus(Vector.polar(radius, stroke * step)),
              FieldPoint.ORIGIN.plus(Vector.polar(radius, (stroke + 1) * step))));
    }
    for (Mark mark : pitch.marks()) {
      if (mark.kind().equals(Kinds.PENALTY_MARK) || mark.kind().equals(Kinds.CIRCLE)) {
        for (Vector arm : List.of(new Vector(MARK_ARM, 0), new Vector(0, MARK_ARM))) {
          lines.add(new Segment(mark.position().plus(arm), mark.position().plus(arm.times(-1))));
        }
      }
    }
    return lines;
  }
}
