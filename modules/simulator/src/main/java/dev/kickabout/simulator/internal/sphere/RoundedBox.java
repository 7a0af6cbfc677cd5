package dev.kickabout.simulator.internal.sphere;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.pitch.Layout;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.truth.Truth;
import java.util.ArrayList;
import java.util.List;

/**
 * A fixed box whose edges are rounded by {@code padding}; with no width or depth it is a post.
 *
 * @param least its corner at the least x and y
 */
record RoundedBox(FieldPoint least, FieldPoint most, double bottom, double top, double padding) {
  private static final double SLAB = 0.08;
  private static final double THING_HEIGHT = 1.6;

  static RoundedBox of(Truth.TrueThing thing) {
    return new RoundedBox(thing.position(), thing.position(), 0, THING_HEIGHT, thing.radius());
  }

  /** The sides and roofs of both goals, which reach a slab's thickness into the field. */
  static List<RoundedBox> goalsOf(Pitch pitch) {
    Layout.GoalFrame frame = pitch.layout().goal();
    double inner = frame.width() / 2;
    double outer = inner + SLAB;
    double depth = Math.max(frame.depth(), SLAB);
    List<RoundedBox> solids = new ArrayList<>();
    for (double x : new double[] {pitch.halfLength() - SLAB, SLAB - pitch.halfLength() - depth}) {
      solids.add(
          new RoundedBox(
              new FieldPoint(x, inner), new FieldPoint(x + depth, outer), 0, frame.height(), 0));
      solids.add(
          new RoundedBox(
              new FieldPoint(x, -outer), new FieldPoint(x + depth, -inner), 0, frame.height(), 0));
      solids.add(
          new RoundedBox(
              new FieldPoint(x, -outer),
              new FieldPoint(x + depth, outer),
              frame.height(),
              frame.height() + SLAB,
              0));
    }
    return solids;
  }

  FieldPoint nearestTo(FieldPoint point) {
    return new FieldPoint(
        Scalars.clamp(point.x(), least.x(), most.x()),
        Scalars.clamp(point.y(), least.y(), most.y()));
  }

  double nearestHeight(double height) {
    return Scalars.clamp(height, bottom, top);
  }

  double distanceTo(FieldPoint point) {
    return nearestTo(point).distanceTo(point) - padding;
  }
}
