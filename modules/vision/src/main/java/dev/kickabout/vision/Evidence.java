package dev.kickabout.vision;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.camera.Box;
import dev.kickabout.game.camera.Detection;
import dev.kickabout.game.camera.Findings;
import dev.kickabout.game.camera.Frame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Follows things from frame to frame of a video, and believes in one only when several frames
 * agree. So one false detection, or one miss, changes nothing.
 */
public final class Evidence {
  private static final int LEAST_FRAMES = 3;
  private static final double LEAST_SECONDS = 0.15;

  /** For how long a thing outlasts its last sighting: before it is believed in, and after. */
  private static final double DOUBTED_SECONDS = 0.12;

  private static final double BELIEVED_SECONDS = 0.6;

  /**
   * How far a thing may move between two sightings: its own size, and this share of the picture.
   */
  private static final double LEAP = 0.04;

  private final List<Trail> trails = new ArrayList<>();
  private int frames;

  private record Trail(Detection last, int sightings, double since, double seenAt, int seenIn) {
    boolean isBelieved() {
      return sightings >= LEAST_FRAMES && seenAt - since >= LEAST_SECONDS;
    }
  }

  /**
   * What is believed after a frame.
   *
   * @param things each with the box in which it was last seen
   */
  public record Believed(List<Detection> things, boolean field) {}

  /** Takes the next frame's findings, at a time in seconds. */
  public Believed weigh(Findings findings, Frame frame, double time) {
    frames++;
    // Where frames are far apart, one without the thing is forgiven.
    trails.removeIf(
        trail ->
            frames - trail.seenIn() > 2
                && time - trail.seenAt()
                    > (trail.isBelieved() ? BELIEVED_SECONDS : DOUBTED_SECONDS));
    List<Detection> seen = new ArrayList<>(findings.detections());
    if (findings.field()) {
      seen.add(new Detection(Kinds.FIELD, new Box(0, 0, frame.width(), frame.height()), 1));
    }
    for (Detection detection : seen) {
      Box box = detection.box();
      double reach = box.longestSide() + LEAP * Math.max(frame.width(), frame.height());
      Optional<Trail> before =
          trails.stream()
              .filter(
                  trail -> trail.seenIn() < frames && trail.last().kind().equals(detection.kind()))
              .filter(trail -> apart(trail.last().box(), box) < reach)
              .min(Comparator.comparingDouble(trail -> apart(trail.last().box(), box)));
      before.ifPresent(trails::remove);
      trails.add(
          new Trail(
              detection,
              1 + before.map(Trail::sightings).orElse(0),
              before.map(Trail::since).orElse(time),
              time,
              frames));
    }
    Map<Boolean, List<Detection>> believed =
        trails.stream()
            .filter(Trail::isBelieved)
            .map(Trail::last)
            .collect(Collectors.partitioningBy(thing -> thing.kind().equals(Kinds.FIELD)));
    return new Believed(
        believed.getOrDefault(false, List.of()), !believed.getOrDefault(true, List.of()).isEmpty());
  }

  private static double apart(Box one, Box other) {
    return Math.hypot(one.centre().x() - other.centre().x(), one.centre().y() - other.centre().y());
  }
}
