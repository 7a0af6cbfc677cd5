package dev.kickabout.game.camera;

import java.util.List;
import java.util.stream.Stream;

/**
 * What perceptors found in one picture.
 *
 * @param lines points on a pitch's lines, about four pixels apart; empty where no pitch is seen
 * @param boundary the far edge of a pitch's carpet, from left to right
 */
public record Findings(List<Detection> detections, List<Pixel> lines, List<Pixel> boundary) {
  public static final Findings NONE = of(List.of());

  public static Findings of(List<Detection> detections) {
    return new Findings(detections, List.of(), List.of());
  }

  /** Whether a pitch is in view. Ground without lines is none. */
  public boolean field() {
    return !lines.isEmpty();
  }

  public Findings plus(Findings other) {
    return new Findings(
        joined(detections, other.detections),
        joined(lines, other.lines),
        joined(boundary, other.boundary));
  }

  private static <T> List<T> joined(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
