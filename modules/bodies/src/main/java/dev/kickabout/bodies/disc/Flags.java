package dev.kickabout.bodies.disc;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.pitch.Layout;
import dev.kickabout.game.pitch.Mark;
import java.util.ArrayList;
import java.util.List;

/** The flags and goals that a disc finds its way by, under the names that the server gives them. */
public final class Flags {
  private static final int SPACING = 10;
  private static final int ALONG_TOUCH_LINE = 5;
  private static final int ALONG_GOAL_LINE = 3;

  private final List<Mark> marks = new ArrayList<>();
  private final int forward;

  /** The flags in the frame of the team on the left, or of that on the right. */
  public static List<Mark> of(Layout layout, boolean left) {
    return List.copyOf(new Flags(layout, left ? 1 : -1).marks);
  }

  private Flags(Layout layout, int forward) {
    this.forward = forward;
    add("f c", 0, 0);
    for (int down : new int[] {-1, 1}) {
      add("f c " + edge(down), 0, down * layout.width() / 2);
      add("f " + edge(down) + " 0", 0, down * (layout.width() / 2 + layout.border()));
    }
    addEnd(layout, "l", -1);
    addEnd(layout, "r", 1);
  }

  private void addEnd(Layout layout, String end, int right) {
    double goalLine = right * layout.length() / 2;
    double boxLine = goalLine - right * layout.penaltyArea().depth();
    double behind = goalLine + right * layout.border();
    add("g " + end, goalLine, 0);
    add("f p " + end + " c", boxLine, 0);
    add("f " + end + " 0", behind, 0);
    for (int down : new int[] {-1, 1}) {
      String corner = end + " " + edge(down);
      add("f " + corner, goalLine, down * layout.width() / 2);
      add("f p " + corner, boxLine, down * layout.penaltyArea().width() / 2);
      add("f g " + corner, goalLine, down * layout.goal().width() / 2);
      for (int metres = SPACING; metres <= ALONG_GOAL_LINE * SPACING; metres += SPACING) {
        add("f " + corner + " " + metres, behind, down * metres);
      }
      double beside = down * (layout.width() / 2 + layout.border());
      for (int metres = SPACING; metres <= ALONG_TOUCH_LINE * SPACING; metres += SPACING) {
        add("f " + edge(down) + " " + end + " " + metres, right * metres, beside);
      }
    }
  }

  private static String edge(int down) {
    return down > 0 ? "b" : "t";
  }

  /** Adds a flag at the server's coordinates, in which y points down. */
  private void add(String name, double x, double y) {
    String kind = name.startsWith("f g") ? Kinds.GOALPOST : Kinds.FLAG;
    marks.add(new Mark(kind, name, new FieldPoint(forward * x, -forward * y)));
  }
}
