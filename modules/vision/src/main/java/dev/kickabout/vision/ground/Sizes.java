package dev.kickabout.vision.ground;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.camera.WidthRange;
import dev.kickabout.game.pitch.Pitch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How large things are, in metres. A kind with no width may have any.
 *
 * @param ballRadius of the ball that the body plays with
 * @param circleRadii of the pitches that the player may be on
 */
public record Sizes(Map<String, WidthRange> widths, double ballRadius, List<Double> circleRadii) {
  /** The concept under which a playbook gives the width of robots. */
  private static final String OPPONENT = "opponent";

  /**
   * What a playbook states, widened to take in the body's ball, its like, and the pitches' posts.
   */
  public static Sizes of(Map<String, WidthRange> stated, Body body, List<Pitch> pitches) {
    Map<String, WidthRange> widths = new HashMap<>(stated);
    double ballRadius = body.ball().radius();
    widths.merge(Kinds.BALL, WidthRange.of(2 * ballRadius), WidthRange::joined);
    WidthRange own = WidthRange.of(2 * body.build().radius());
    widths.put(Kinds.ROBOT, own.joined(stated.getOrDefault(OPPONENT, own)));
    pitches.stream()
        .map(pitch -> 2 * pitch.layout().goal().postRadius())
        .filter(width -> width > 0)
        .forEach(width -> widths.merge(Kinds.GOALPOST, WidthRange.of(width), WidthRange::joined));
    return new Sizes(
        Map.copyOf(widths),
        ballRadius,
        pitches.stream().map(pitch -> pitch.layout().circleRadius()).toList());
  }

  Optional<WidthRange> widthOf(String kind) {
    return Optional.ofNullable(widths.get(kind));
  }

  /** The usual width of the narrowest kind. */
  double narrowest() {
    return widths.values().stream()
        .mapToDouble(range -> (range.least() + range.most()) / 2)
        .min()
        .orElse(2 * ballRadius);
  }
}
