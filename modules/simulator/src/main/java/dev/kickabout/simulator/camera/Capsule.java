package dev.kickabout.simulator.camera;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;

/**
 * A cylinder with round or flat ends. With round ends and no length it is a ball.
 *
 * @param paint gives its colours
 */
record Capsule(Point from, Point to, double radius, boolean flatEnds, Paint paint) {
  static final double MISSED = Double.POSITIVE_INFINITY;

  /** The colour of a surface before light falls on it. */
  interface Paint {
    /** {@code share} runs from 0 at one end to 1 at the other. */
    int at(Point normal, double share);
  }

  static Capsule rod(Point from, Point to, double radius, int colour) {
    return new Capsule(from, to, radius, false, (normal, share) -> colour);
  }

  static Capsule ball(Point centre, double radius, Paint paint) {
    return new Capsule(centre, centre, radius, false, paint);
  }

  static Capsule upright(FieldPoint spot, double radius, double height, Paint paint) {
    return new Capsule(Point.above(spot, 0), Point.above(spot, height), radius, true, paint);
  }

  /** How far a ray goes until it meets this, or {@link #MISSED}. Its direction has length 1. */
  double hit(Point eye, Point ray) {
    Point axis = to.minus(from);
    Point start = eye.minus(from);
    double length = axis.dot(axis);
    if (length == 0) {
      return hitBall(start, ray);
    }
    double rayAlong = axis.dot(ray);
    double startAlong = axis.dot(start);
    double a = length - rayAlong * rayAlong;
    double b = length * start.dot(ray) - startAlong * rayAlong;
    double c = length * (start.dot(start) - radius * radius) - startAlong * startAlong;
    double squared = b * b - a * c;
    if (squared < 0) {
      return MISSED;
    }
    double root = Math.sqrt(squared);
    double distance = (-b - root) / a;
    double along = startAlong + distance * rayAlong;
    if (along > 0 && along < length) {
      return distance > 0 ? distance : MISSED;
    }
    if (!flatEnds) {
      return hitBall(along <= 0 ? start : start.minus(axis), ray);
    }
    double toEnd = ((along <= 0 ? 0 : length) - startAlong) / rayAlong;
    return toEnd > 0 && Math.abs(b + a * toEnd) < root ? toEnd : MISSED;
  }

  /** The colour at a point of the surface, under a sun in the direction {@code sun}. */
  int colourAt(Point surface, Point ray, Point sun) {
    Point axis = to.minus(from);
    double length = axis.dot(axis);
    double share = length == 0 ? 0 : Scalars.clamp(surface.minus(from).dot(axis) / length, 0, 1);
    boolean lid = flatEnds && share > 1 - 1e-6;
    Point normal = (lid ? axis : surface.minus(from.plus(axis.times(share)))).unit();
    double light = 0.62 + 0.14 * normal.z() + 0.36 * Math.max(0, normal.dot(sun));
    double mirrored = ray.dot(sun) - 2 * ray.dot(normal) * normal.dot(sun);
    double gloss = Scalars.clamp((mirrored - 0.93) * 7, 0, 1);
    return Colours.mix(Colours.lit(paint.at(normal, share), light), 0xFFFFFF, gloss);
  }

  private double hitBall(Point start, Point ray) {
    double b = start.dot(ray);
    double squared = b * b - start.dot(start) + radius * radius;
    double distance = squared < 0 ? -1 : -b - Math.sqrt(squared);
    return distance > 0 ? distance : MISSED;
  }
}
