package dev.kickabout.agent.internal.learned;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import java.util.List;

/** A network's inputs as they are gathered, and the curves that bring metres into their range. */
final class Inputs {
  /** The metres by which an opponent nears a firm pass, for each that the ball runs. */
  private static final double CLOSING = 0.35;

  private final float[] values;
  private final double side;
  private int count;

  /** Vectors are mirrored so that {@code left} is on the left. */
  Inputs(int size, FieldPoint left) {
    values = new float[size];
    side = left.y() < 0 ? -1 : 1;
  }

  static double near(double metres, double scale) {
    return scale / (scale + metres);
  }

  static double squash(double value, double scale) {
    return value / (scale + Math.abs(value));
  }

  static double square(FieldPoint one, FieldPoint other) {
    double x = one.x() - other.x();
    double y = one.y() - other.y();
    return x * x + y * y;
  }

  /** The metres by which the best placed of some opponents misses a firm pass. */
  static double lane(FieldPoint from, FieldPoint to, List<FieldPoint> rivals) {
    Vector along = from.to(to).withLength(1);
    double length = from.distanceTo(to);
    double least = Double.POSITIVE_INFINITY;
    for (FieldPoint rival : rivals) {
      double x = rival.x() - from.x();
      double y = rival.y() - from.y();
      double ahead = along.x() * x + along.y() * y;
      double aside = along.x() * y - along.y() * x;
      double at = ahead < 0 ? 0 : ahead > length ? length : ahead;
      double margin = Math.sqrt((ahead - at) * (ahead - at) + aside * aside) - CLOSING * at;
      least = margin < least ? margin : least;
    }
    return least - 1;
  }

  Vector mirrored(Vector vector) {
    return new Vector(vector.x(), side * vector.y());
  }

  double side() {
    return side;
  }

  void add(double value) {
    values[count++] = (float) value;
  }

  void add(boolean holds) {
    add(holds ? 1 : 0);
  }

  void add(Vector vector, double xScale, double yScale) {
    add(vector.x() / xScale);
    add(side * vector.y() / yScale);
  }

  void add(FieldPoint spot, double xScale, double yScale) {
    add(FieldPoint.ORIGIN.to(spot), xScale, yScale);
  }

  float[] values() {
    return values;
  }
}
