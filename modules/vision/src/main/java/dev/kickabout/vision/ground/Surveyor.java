package dev.kickabout.vision.ground;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.camera.Camera;
import dev.kickabout.game.camera.Detection;
import dev.kickabout.game.camera.Kits;
import dev.kickabout.game.camera.Pixel;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.percept.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Turns the findings in one moment's pictures into a look. */
public final class Surveyor {
  /** At this width in pixels a thing is still found in most pictures. */
  private static final double LEAST_PIXELS = 9;

  private final Jerseys jerseys;
  private final Sizes sizes;

  /** For a match in these jerseys. */
  public Surveyor(Kits kits, Sizes sizes) {
    this.jerseys = new Jerseys(kits);
    this.sizes = sizes;
  }

  /**
   * What the pictures show, in the robot's frame. A thing that two cameras see is reported once.
   *
   * @param exposures at least one, from cameras that face the same way
   * @param asleep the kinds that were not looked for
   */
  public Look look(double time, List<ProcessedShot> exposures, Set<String> asleep) {
    List<GroundProjection> objects = objectsIn(exposures);
    List<Vector> posts =
        objects.stream()
            .filter(object -> object.kind().equals(Kinds.GOALPOST))
            .map(GroundProjection::at)
            .toList();
    LineExtraction lineExtraction = new LineExtraction(exposures, posts, sizes.circleRadii());
    List<Sighting> sightings =
        Stream.concat(
                objects.stream().map(GroundProjection::sighting), lineExtraction.marks().stream())
            .toList();
    return new Look(time, viewOf(exposures, asleep), sightings, lineExtraction.lines());
  }

  private List<GroundProjection> objectsIn(List<ProcessedShot> exposures) {
    List<GroundProjection> placed = new ArrayList<>();
    for (ProcessedShot processed : exposures) {
      int fromOtherCameras = placed.size();
      for (Detection seen : processed.findings().detections()) {
        GroundProjection.of(seen, processed, jerseys, sizes)
            .ifPresent(placing -> add(placing, placed, fromOtherCameras));
      }
    }
    return placed;
  }

  private static void add(
      GroundProjection placing, List<GroundProjection> placed, int fromOtherCameras) {
    for (int index = 0; index < fromOtherCameras; index++) {
      if (placed.get(index).matches(placing)) {
        placed.set(index, placed.get(index).merged(placing));
        return;
      }
    }
    placed.add(placing);
  }

  private View viewOf(List<ProcessedShot> exposures, Set<String> asleep) {
    double near = Double.MAX_VALUE;
    double far = 0;
    for (ProcessedShot processed : exposures) {
      Camera camera = processed.camera();
      double resolved = sizes.narrowest() * camera.lens().focalX() / LEAST_PIXELS;
      near = Math.min(near, rangeAt(camera, camera.lens().height(), resolved));
      far = Math.max(far, rangeAt(camera, 0, resolved));
    }
    Camera first = exposures.get(0).camera();
    return new View(first.yaw(), first.lens().angleOfView(), near, far, asleep);
  }

  private static double rangeAt(Camera camera, int row, double most) {
    return Math.min(
        most,
        camera
            .ground(new Pixel(camera.lens().centre().x(), row), 0)
            .map(RobotPoint::range)
            .orElse(most));
  }
}
