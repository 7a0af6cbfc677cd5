package dev.kickabout.leagues.internal.soccer3d;

import java.util.stream.DoubleStream;
import org.hipparchus.util.FastMath;

/** A vector in space: x ahead, y left and z up. */
record Spatial(double x, double y, double z) {
  static final Spatial ZERO = new Spatial(0, 0, 0);
  static final Spatial AHEAD = new Spatial(1, 0, 0);
  static final Spatial UP = new Spatial(0, 0, 1);

  Spatial plus(Spatial other) {
    return new Spatial(x + other.x, y + other.y, z + other.z);
  }

  Spatial times(double factor) {
    return new Spatial(x * factor, y * factor, z * factor);
  }

  double dot(Spatial other) {
    return x * other.x + y * other.y + z * other.z;
  }

  Spatial cross(Spatial other) {
    return new Spatial(
        y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  double length() {
    return Math.sqrt(dot(this));
  }

  /** The zero vector is taken to point up. */
  Spatial unit() {
    return length() == 0 ? UP : times(1 / length());
  }

  /** Turned about a vector, by as many radians as that is long (Rodrigues' formula). */
  Spatial turned(Spatial turn) {
    Spatial axis = turn.unit();
    double cosine = FastMath.cos(turn.length());
    return times(cosine)
        .plus(axis.cross(this).times(FastMath.sin(turn.length())))
        .plus(axis.times(axis.dot(this) * (1 - cosine)));
  }

  DoubleStream components() {
    return DoubleStream.of(x, y, z);
  }
}
