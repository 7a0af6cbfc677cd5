package dev.kickabout.simulator.camera;

import dev.kickabout.game.geometry.FieldPoint;

/** A place or a direction in space, in metres. */
public record Point(double x, double y, double z) {
  public static Point above(FieldPoint spot, double height) {
    return new Point(spot.x(), spot.y(), height);
  }

  Point plus(Point other) {
    return new Point(x + other.x, y + other.y, z + other.z);
  }

  Point minus(Point other) {
    return new Point(x - other.x, y - other.y, z - other.z);
  }

  Point times(double factor) {
    return new Point(x * factor, y * factor, z * factor);
  }

  double dot(Point other) {
    return x * other.x + y * other.y + z * other.z;
  }

  Point unit() {
    return times(1 / Math.sqrt(dot(this)));
  }

  FieldPoint ground() {
    return new FieldPoint(x, y);
  }
}
