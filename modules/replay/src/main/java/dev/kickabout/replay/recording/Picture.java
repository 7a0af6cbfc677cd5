package dev.kickabout.replay.recording;

import java.util.List;

/**
 * A camera frame, and what was found in it.
 *
 * @param time on the percept's clock
 */
public record Picture(double time, List<Detection> detections, byte[] jpeg) {
  /** A box round a thing; its edges are shares of the frame's width and height, from top left. */
  public record Detection(String kind, double left, double top, double right, double bottom) {}
}
