package dev.kickabout.game.pitch;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Segment;
import java.util.ArrayList;
import java.util.List;

/**
 * A pitch in its own frame: the origin on the centre spot, +x toward the goal that we attack.
 *
 * @param lines every straight line
 * @param marks posts, junctions, penalty marks, the centre circle and a league's flags
 */
public record Pitch(String name, Layout layout, List<Segment> lines, List<Mark> marks) {
  public Pitch {
    lines = List.copyOf(lines);
    marks = List.copyOf(marks);
  }

  /** The pitch with the lines, junctions and nameless posts that follow from its measures. */
  public static Pitch of(String name, Layout layout) {
    List<Segment> lines = Markings.lines(layout);
    return new Pitch(name, layout, lines, Markings.marks(layout, lines));
  }

  /** The same pitch with more marks; one of the same kind on the same spot is replaced. */
  public Pitch withMarks(List<Mark> added) {
    List<Mark> all = new ArrayList<>(marks);
    all.removeIf(
        old ->
            added.stream()
                .anyMatch(
                    mark ->
                        mark.kind().equals(old.kind())
                            && mark.position().distanceTo(old.position()) < 0.01));
    all.addAll(added);
    return new Pitch(name, layout, lines, List.copyOf(all));
  }

  public double halfLength() {
    return layout.length() / 2;
  }

  public double halfWidth() {
    return layout.width() / 2;
  }

  /** The mouth of the goal that a team defends, from its post at -y to that at +y. */
  public Segment goalOf(Team defender) {
    double x = defender == Team.OURS ? -halfLength() : halfLength();
    double y = layout.goal().width() / 2;
    return new Segment(new FieldPoint(x, -y), new FieldPoint(x, y));
  }

  /**
   * Whether a point lies at least {@code margin} inside the outer lines; a negative one reaches
   * outside.
   */
  public boolean contains(FieldPoint point, double margin) {
    return Math.abs(point.x()) <= halfLength() - margin
        && Math.abs(point.y()) <= halfWidth() - margin;
  }

  /** The nearest point that lies at least {@code margin} inside the outer lines. */
  public FieldPoint confine(FieldPoint point, double margin) {
    double x = halfLength() - margin;
    double y = halfWidth() - margin;
    return new FieldPoint(Scalars.clamp(point.x(), -x, x), Scalars.clamp(point.y(), -y, y));
  }

  /**
   * Whether a point lies at least {@code margin} inside the front and sides of a team's penalty
   * area.
   */
  public boolean inPenaltyArea(Team defender, FieldPoint point, double margin) {
    double out = halfLength() + (defender == Team.OURS ? point.x() : -point.x());
    Area area = layout.penaltyArea();
    return out <= area.depth() - margin && Math.abs(point.y()) <= area.width() / 2 - margin;
  }
}
