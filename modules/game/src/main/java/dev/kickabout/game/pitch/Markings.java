package dev.kickabout.game.pitch;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Segment;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Works out a pitch's lines and marks from its measures. */
final class Markings {
  private static final double SAME_SPOT = 1e-6;

  private Markings() {}

  static List<Segment> lines(Layout layout) {
    double x = layout.length() / 2;
    double y = layout.width() / 2;
    List<Segment> lines = new ArrayList<>(List.of(line(0, -y, 0, y)));
    for (int end : new int[] {-1, 1}) {
      lines.add(line(-x, end * y, x, end * y));
      lines.add(line(end * x, -y, end * x, y));
      for (Area area : List.of(layout.penaltyArea(), layout.goalArea())) {
        if (area.depth() > 0) {
          double front = end * (x - area.depth());
          double side = area.width() / 2;
          lines.add(line(front, -side, front, side));
          lines.add(line(front, -side, end * x, -side));
          lines.add(line(front, side, end * x, side));
        }
      }
    }
    return List.copyOf(lines);
  }

  static List<Mark> marks(Layout layout, List<Segment> lines) {
    List<Mark> marks = junctions(lines);
    double x = layout.length() / 2;
    for (int end : new int[] {-1, 1}) {
      marks.add(mark(Kinds.GOALPOST, end * x, -layout.goal().width() / 2));
      marks.add(mark(Kinds.GOALPOST, end * x, layout.goal().width() / 2));
      if (layout.penaltyMark() > 0) {
        marks.add(mark(Kinds.PENALTY_MARK, end * (x - layout.penaltyMark()), 0));
      }
      if (layout.circleRadius() > 0) {
        marks.add(mark(Kinds.CROSS, 0, end * layout.circleRadius()));
      }
    }
    if (layout.circleRadius() > 0) {
      marks.add(mark(Kinds.CIRCLE, 0, 0));
    }
    return List.copyOf(marks);
  }

  /** An end of a line that lies on another is an L if that one ends there too, and else a T. */
  private static List<Mark> junctions(List<Segment> lines) {
    Set<Mark> junctions = new LinkedHashSet<>();
    for (Segment line : lines) {
      for (FieldPoint end : List.of(line.from(), line.to())) {
        for (Segment other : lines) {
          if (!other.equals(line) && other.distanceTo(end) < SAME_SPOT) {
            boolean corner =
                Math.min(end.distanceTo(other.from()), end.distanceTo(other.to())) < SAME_SPOT;
            junctions.add(new Mark(corner ? Kinds.CORNER : Kinds.TEE, "", end));
          }
        }
      }
    }
    return new ArrayList<>(junctions);
  }

  private static Segment line(double fromX, double fromY, double toX, double toY) {
    return new Segment(new FieldPoint(fromX, fromY), new FieldPoint(toX, toY));
  }

  private static Mark mark(String kind, double x, double y) {
    return new Mark(kind, "", new FieldPoint(x, y));
  }
}
