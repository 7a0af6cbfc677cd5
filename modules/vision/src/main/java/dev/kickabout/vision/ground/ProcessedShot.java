package dev.kickabout.vision.ground;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.camera.Box;
import dev.kickabout.game.camera.Camera;
import dev.kickabout.game.camera.Detection;
import dev.kickabout.game.camera.Findings;
import dev.kickabout.game.camera.Pixel;
import dev.kickabout.game.camera.Shot;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;

/** A shot, and what was found in it. */
public record ProcessedShot(Shot shot, Findings findings) {
  /** The error in the tilt that a walking robot reports. */
  private static final double TILT_SIGMA = Math.toRadians(0.3);

  private static final double PIXEL_SIGMA = 1.5;
  private static final double BEARING_SIGMA = Math.toRadians(0.6);
  private static final double LEAST_SIGMA = 0.012;

  private static final double NAO_LENS_METRES = 0.55;

  /** How many times further than a NAO this camera can place things, for being higher. */
  double reach() {
    return Math.max(1, camera().height() / NAO_LENS_METRES);
  }

  Camera camera() {
    return shot.camera();
  }

  /** The error of a spot that was found where its ray meets the ground. */
  Covariance errorAt(Vector spot) {
    Vector way = spot.minus(camera().over().vector());
    double angle = Math.hypot(TILT_SIGMA, PIXEL_SIGMA / camera().lens().focalY());
    return Covariance.oriented(way, angle * metresPerRadian(spot), BEARING_SIGMA * way.length())
        .plus(Covariance.round(LEAST_SIGMA));
  }

  /** How far a spot moves along the line of sight as its ray tilts. */
  double metresPerRadian(Vector spot) {
    Vector way = spot.minus(camera().over().vector());
    return camera().height() + way.dot(way) / camera().height();
  }

  /** Whether a spot of ground is in the picture, with no object in front of it. */
  boolean shows(Vector spot) {
    return camera()
        .pixelOf(new RobotPoint(spot.x(), spot.y()), 0)
        .filter(
            pixel -> holds(new Box(0, 0, shot.frame().width(), shot.frame().height()), pixel, -4))
        .filter(pixel -> !hides(pixel, 6))
        .isPresent();
  }

  /** Whether an object covers a pixel, or comes within a margin of it. */
  boolean hides(Pixel pixel, double margin) {
    return findings.detections().stream().anyMatch(seen -> holds(hiddenBy(seen), pixel, margin));
  }

  private static Box hiddenBy(Detection seen) {
    Box box = seen.box();
    return seen.kind().equals(Kinds.GOALPOST)
        ? new Box(box.left(), 0, box.right(), box.bottom())
        : box;
  }

  private static boolean holds(Box box, Pixel pixel, double margin) {
    return Math.abs(pixel.x() - box.centre().x()) < box.width() / 2 + margin
        && Math.abs(pixel.y() - box.centre().y()) < box.height() / 2 + margin;
  }
}
