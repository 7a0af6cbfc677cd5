package dev.kickabout.leagues.soccer3d;

import dev.kickabout.game.geometry.Vector;
import java.util.stream.DoubleStream;
import org.hipparchus.util.FastMath;

/** A vector in space: x ahead, y left and z up. */
record Vector3(double x, double y, double z) {
  static final Vector3 ZERO = new Vector3(0, 0, 0);
  static final Vector3 AHEAD = new Vector3(1, 0, 0);
  static final Vector3 UP = new Vector3(0, 0, 1);

  Vector3 plus(Vector3 other) {
    return new Vector3(x + other.x, y + other.y, z + other.z);
  }

  Vector3 times(double factor) {
    return new Vector3(x * factor, y * factor, z * factor);
  }

  double dot(Vector3 other) {
    return x * other.x + y * other.y + z * other.z;
  }

  Vector3 cross(Vector3 other) {
    return new Vector3(
        y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  /** Seen from above. */
  Vector plan() {
    return new Vector(x, y);
  }

  double length() {
    return Math.sqrt(dot(this));
  }

  /** The zero vector is taken to point up. */
  Vector3 unit() {
    return length() == 0 ? UP : times(1 / length());
  }

  /** Turned about a vector, by as many radians as that is long (Rodrigues' formula). */
  Vector3 turned(Vector3 turn) {
    Vector3 axis = turn.unit();
    double cosine = FastMath.cos(turn.length());
    return times(cosine)
        .plus(axis.cross(this).times(FastMath.sin(turn.length())))
        .plus(axis.times(axis.dot(this) * (1 - cosine)));
  }

  DoubleStream components() {
    return DoubleStream.of(x, y, z);
  }
}
