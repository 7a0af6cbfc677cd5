package dev.kickabout.simulator.camera;

import dev.kickabout.game.camera.Box;
import dev.kickabout.game.camera.Camera;
import dev.kickabout.game.camera.Lens;
import dev.kickabout.game.camera.Pixel;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Vector;
import java.util.Optional;

/** A camera placed in the scene. */
public final class PlacedCamera {
  /** Nothing nearer along the axis is drawn, in metres. */
  private static final double NEAREST = 0.03;

  private final Camera camera;
  private final Pose robot;
  private final Slopes slopes;
  private final Point eye;
  private final Point ahead;
  private final Point left;
  private final Point up;

  /** The slope of each pixel's ray, which is slow to work out and the same in every picture. */
  record Slopes(Lens lens, float[] left, float[] up) {
    static Slopes of(Lens lens) {
      int pixels = lens.width() * lens.height();
      Slopes slopes = new Slopes(lens, new float[pixels], new float[pixels]);
      for (int index = 0; index < pixels; index++) {
        Vector slope =
            lens.slopeAt(new Pixel(index % lens.width() + 0.5, index / lens.width() + 0.5));
        slopes.left[index] = (float) slope.x();
        slopes.up[index] = (float) slope.y();
      }
      return slopes;
    }
  }

  PlacedCamera(Camera camera, Pose robot, Slopes slopes) {
    this.camera = camera;
    this.robot = robot;
    this.slopes = slopes;
    eye = Point.above(robot.toField(camera.over()), camera.height());
    ahead = rayOf(Vector.ZERO);
    left = rayOf(new Vector(0.1, 0)).minus(ahead).unit();
    up = rayOf(new Vector(0, 0.1)).minus(ahead).unit();
  }

  Point eye() {
    return eye;
  }

  public Lens lens() {
    return camera.lens();
  }

  /** The ray through a pixel, or beside its centre by small slopes. It is about 1 long. */
  Point ray(int pixel, double leftward, double upward) {
    double across = slopes.left[pixel] + leftward;
    double rise = slopes.up[pixel] + upward;
    return new Point(
        ahead.x() + across * left.x() + rise * up.x(),
        ahead.y() + across * left.y() + rise * up.y(),
        ahead.z() + across * left.z() + rise * up.z());
  }

  public double depthOf(Point point) {
    return point.minus(eye).dot(ahead);
  }

  public Optional<Pixel> pixelOf(Point point) {
    return camera.pixelOf(robot.toRobot(point.ground()), point.z());
  }

  /** A part of the picture outside which a rod does not show. */
  Box bounds(Point from, Point to, double radius) {
    Box picture = new Box(0, 0, lens().width(), lens().height());
    double fromDepth = depthOf(from);
    double toDepth = depthOf(to);
    if (Math.max(fromDepth, toDepth) < NEAREST) {
      return new Box(0, 0, 0, 0);
    }
    if (Math.min(fromDepth, toDepth) < NEAREST) {
      Point cut =
          from.plus(to.minus(from).times((1.001 * NEAREST - fromDepth) / (toDepth - fromDepth)));
      return bounds(cut, fromDepth > toDepth ? from : to, radius);
    }
    Box one = bounds(from, radius);
    Box other = bounds(to, radius);
    return new Box(
            Math.min(one.left(), other.left()),
            Math.min(one.top(), other.top()),
            Math.max(one.right(), other.right()),
            Math.max(one.bottom(), other.bottom()))
        .within(picture);
  }

  private Box bounds(Point centre, double radius) {
    Pixel pixel = pixelOf(centre).orElseThrow();
    // The margin allows for distortion, and for the stretching of things far from the axis.
    double size = 6 + 2.8 * radius * lens().focalX() / Math.max(NEAREST, depthOf(centre) - radius);
    return Box.around(pixel.x(), pixel.y(), size, size);
  }

  private Point rayOf(Vector slope) {
    Camera.Ray ray = camera.rayThrough(lens().pixelAt(slope));
    Vector plan = new Vector(ray.ahead(), ray.left()).rotated(robot.heading());
    return new Point(plan.x(), plan.y(), ray.up());
  }
}
