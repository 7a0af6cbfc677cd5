package dev.kickabout.vision.ground;

import dev.kickabout.game.camera.Camera;
import dev.kickabout.game.camera.Pixel;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A small patch of white on the ground.
 *
 * @param blur how far it may lie along the line of sight from the line that it is part of
 */
record WhitePatch(Vector at, Vector blur) {
  private static final double SPACING = 0.04;
  static final double FARTHEST = 4.5;
  private static final double BLUR_PIXELS = 3.5;

  /** Half a line's width, and a little. */
  private static final double LEAST_SLACK = 0.045;

  /** The line points of all pictures, thinned so that near lines count no more than far ones. */
  static List<WhitePatch> of(List<ProcessedShot> exposures) {
    Map<List<Long>, List<WhitePatch>> squares = new LinkedHashMap<>();
    for (ProcessedShot processed : exposures) {
      Camera camera = processed.camera();
      for (Pixel pixel : processed.findings().lines()) {
        Optional<Vector> spot =
            camera
                .ground(pixel, 0)
                .map(RobotPoint::vector)
                .filter(at -> at.length() < FARTHEST * processed.reach());
        if (spot.isPresent() && !processed.hides(pixel, 0)) {
          Vector at = spot.orElseThrow();
          double blur = BLUR_PIXELS / camera.lens().focalY() * processed.metresPerRadian(at);
          squares
              .computeIfAbsent(
                  List.of(Math.round(at.x() / SPACING), Math.round(at.y() / SPACING)),
                  any -> new ArrayList<>())
              .add(new WhitePatch(at, at.withLength(blur)));
        }
      }
    }
    return squares.values().stream()
        .map(dabs -> new WhitePatch(middleOf(dabs), dabs.get(0).blur))
        .toList();
  }

  static Vector middleOf(List<WhitePatch> dabs) {
    return dabs.stream()
        .map(WhitePatch::at)
        .reduce(Vector.ZERO, Vector::plus)
        .times(1.0 / dabs.size());
  }

  /** How far it may lie from the middle of a line that has this unit normal. */
  double slack(Vector normal) {
    return LEAST_SLACK + Math.abs(blur.dot(normal));
  }
}
