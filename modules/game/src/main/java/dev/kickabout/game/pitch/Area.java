package dev.kickabout.game.pitch;

/** A box in front of each goal, in metres; a depth of 0 means that the pitch has none. */
public record Area(double depth, double width) {
  public static final Area NONE = new Area(0, 0);
}
