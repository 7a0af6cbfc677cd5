package dev.kickabout.game.camera;

/** How wide things of one kind are, in metres. */
public record WidthRange(double least, double most) {
  public static WidthRange of(double width) {
    return new WidthRange(width, width);
  }

  public WidthRange joined(WidthRange other) {
    return new WidthRange(Math.min(least, other.least), Math.max(most, other.most));
  }
}
