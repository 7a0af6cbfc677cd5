package dev.kickabout.game.camera;

import dev.kickabout.game.geometry.Scalars;

/** An upright rectangle in a picture, in pixels. */
public record Box(double left, double top, double right, double bottom) {
  public static Box around(double x, double y, double width, double height) {
    return new Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2);
  }

  public double width() {
    return right - left;
  }

  public double height() {
    return bottom - top;
  }

  public double longestSide() {
    return Math.max(width(), height());
  }

  public double area() {
    return width() * height();
  }

  public Pixel centre() {
    return new Pixel((left + right) / 2, (top + bottom) / 2);
  }

  public Box scaled(double across, double down) {
    return new Box(left * across, top * down, right * across, bottom * down);
  }

  /** The part that lies inside another box; it has no area if there is none. */
  public Box within(Box other) {
    return new Box(
        Scalars.clamp(left, other.left, other.right),
        Scalars.clamp(top, other.top, other.bottom),
        Scalars.clamp(right, other.left, other.right),
        Scalars.clamp(bottom, other.top, other.bottom));
  }

  /** Intersection over union. */
  public double overlap(Box other) {
    double shared = within(other).area();
    return shared == 0 ? 0 : shared / (area() + other.area() - shared);
  }
}
