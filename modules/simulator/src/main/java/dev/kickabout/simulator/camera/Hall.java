package dev.kickabout.simulator.camera;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.pitch.Pitch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.hipparchus.util.FastMath;
import org.jspecify.annotations.Nullable;

/** The ground, its lines, and the four walls round it with clutter along them. */
final class Hall {
  private static final double WALL_HEIGHT = 3;
  private static final int CLUTTER = 28;

  private final double reach;
  private final Texture ground;
  private final Texture wall;
  private final int sky;
  private final @Nullable PaintedLines paintedLines;
  private final double[] pools = new double[1024];
  private final List<SceneObject> clutter = new ArrayList<>();

  /** The walls stand {@code reach} metres from the origin, and the clutter up to 2 m nearer. */
  Hall(String groundName, Optional<Pitch> pitch, double reach, RandomGenerator chance) {
    this.reach = reach;
    ground = Materials.ground(groundName, chance);
    wall = Materials.wall(chance);
    sky = Colours.near(0xC8D2DC, 20, chance);
    paintedLines = pitch.map(PaintedLines::new).orElse(null);
    double depth = chance.nextDouble(0.03, 0.16);
    double phase = chance.nextDouble(2 * Math.PI);
    for (int step = 0; step < pools.length; step++) {
      pools[step] = 1 + depth * FastMath.sin(phase + 2 * Math.PI * step / pools.length);
    }
    for (int item = 0; item < CLUTTER; item++) {
      Vector place =
          new Vector(reach - chance.nextDouble(0.3, 2), chance.nextDouble(-reach, reach));
      clutter.add(Props.clutter(FieldPoint.ORIGIN.plus(place.rotated(item * Math.PI / 2)), chance));
    }
  }

  List<SceneObject> clutter() {
    return clutter;
  }

  /** How much light falls on a spot, where 1 is the mean: lamps make pools a few metres wide. */
  double lightAt(double x, double y) {
    int last = pools.length - 1;
    return pools[(int) (x * 210 + y * 60) & last] * pools[(int) (y * 170 - x * 40) & last];
  }

  void draw(PlacedCamera view, Canvas canvas) {
    for (int row = 0; row < canvas.height; row++) {
      drawRow(view, canvas, row * canvas.width);
    }
  }

  private void drawRow(PlacedCamera view, Canvas canvas, int first) {
    Point eye = view.eye();
    double pixelAngle = 1 / view.lens().focalX();
    for (int pixel = first; pixel < first + canvas.width; pixel++) {
      Point ray = view.ray(pixel, 0, 0);
      double distance = -eye.z() / ray.z();
      double x = eye.x() + distance * ray.x();
      double y = eye.y() + distance * ray.y();
      if (!(distance > 0 && Math.abs(x) < reach && Math.abs(y) < reach)) {
        canvas.colours[pixel] = wallColour(eye, ray.x(), ray.y(), ray.z(), pixelAngle);
        canvas.shows[pixel] = Canvas.BACKGROUND;
        continue;
      }
      double wide = distance * pixelAngle;
      double deep = wide * distance / eye.z();
      int colour = ground.at(x, y, (wide + deep) / 2);
      double white =
          paintedLines == null ? 0 : paintedLines.cover(x, y, deep * ray.x(), deep * ray.y(), wide);
      if (white > 0) {
        colour = Colours.mix(colour, Colours.WHITE, 0.88 * white);
      }
      canvas.colours[pixel] = Colours.lit(colour, lightAt(x, y));
      canvas.shows[pixel] = white > 0.25 ? Canvas.LINE : Canvas.PITCH;
    }
  }

  private int wallColour(Point eye, double rayX, double rayY, double rayZ, double pixelAngle) {
    double toEnd = (Math.copySign(reach, rayX) - eye.x()) / rayX;
    double toSide = (Math.copySign(reach, rayY) - eye.y()) / rayY;
    double distance = toEnd < toSide ? toEnd : toSide;
    double height = eye.z() + distance * rayZ;
    double along = toEnd < toSide ? eye.y() + distance * rayY : eye.x() + distance * rayX;
    return height > WALL_HEIGHT || distance <= 0
        ? sky
        : wall.at(along, height, distance * pixelAngle);
  }
}
