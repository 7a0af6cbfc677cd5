package dev.kickabout.replay.spectator;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.game.truth.Truth.TrueBall;
import dev.kickabout.game.truth.Truth.TrueThing;
import java.util.function.Function;
import java.util.stream.Stream;

/** The stretch of ground that a viewer must show, in metres. */
public record Extent(double left, double bottom, double right, double top) {
  private static final double MARGIN_METRES = 0.6;

  /** A pitch, with its goals and a little of its border. */
  public static Extent of(Pitch pitch) {
    double margin = Math.max(0.6 * pitch.layout().border(), 1.2 * pitch.layout().goal().depth());
    double x = pitch.halfLength() + margin;
    double y = pitch.halfWidth() + margin;
    return new Extent(-x, -y, x, y);
  }

  /** All that is there at one moment, with a margin. */
  public static Extent of(Truth truth) {
    return Stream.of(
            truth.players().stream().map(player -> player.pose().position()),
            truth.ball().stream().map(TrueBall::position),
            truth.things().stream().map(TrueThing::position))
        .flatMap(Function.identity())
        .map(Extent::around)
        .reduce(Extent::with)
        .orElse(around(FieldPoint.ORIGIN));
  }

  public Extent with(Extent other) {
    return new Extent(
        Math.min(left, other.left),
        Math.min(bottom, other.bottom),
        Math.max(right, other.right),
        Math.max(top, other.top));
  }

  public double length() {
    return right - left;
  }

  public double width() {
    return top - bottom;
  }

  private static Extent around(FieldPoint point) {
    return new Extent(
        point.x() - MARGIN_METRES,
        point.y() - MARGIN_METRES,
        point.x() + MARGIN_METRES,
        point.y() + MARGIN_METRES);
  }
}
