package dev.kickabout.game.geometry;

import java.util.Optional;

/** A straight stretch of ground: a line of the pitch, a goal's mouth, the path of a ball. */
public record Segment(FieldPoint from, FieldPoint to) {
  public Vector along() {
    return from.to(to);
  }

  public double length() {
    return from.distanceTo(to);
  }

  public FieldPoint middle() {
    return from.blend(to, 0.5);
  }

  public FieldPoint nearestTo(FieldPoint point) {
    Vector along = along();
    double squared = along.dot(along);
    return squared == 0
        ? from
        : from.blend(to, Scalars.clamp(from.to(point).dot(along) / squared, 0, 1));
  }

  public double distanceTo(FieldPoint point) {
    return nearestTo(point).distanceTo(point);
  }

  /** How far a point lies to the left of the endless line through this one, in metres. */
  public double leftOf(FieldPoint point) {
    return along().withLength(1).cross(from.to(point));
  }

  /** Where the two cross, if they do. */
  public Optional<FieldPoint> crossing(Segment other) {
    double area = along().cross(other.along());
    if (area == 0) {
      return Optional.empty();
    }
    Vector gap = from.to(other.from);
    double here = gap.cross(other.along()) / area;
    double there = gap.cross(along()) / area;
    return here < 0 || here > 1 || there < 0 || there > 1
        ? Optional.empty()
        : Optional.of(from.blend(to, here));
  }
}
