package dev.kickabout.simulator.camera;

import dev.kickabout.game.camera.Box;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws the hall, then the figures from far to near, each with its shadow. */
final class Renderer {
  /** Places within a pixel, as leftward and upward pairs. */
  private static final double[] FINE_SAMPLES = {
    -0.375, 0.125, 0.125, 0.375, 0.375, -0.125, -0.125, -0.375
  };

  private static final double[] ONE_SAMPLE = {0, 0};

  /** Nearer figures are large enough to do without smoothed edges. */
  private static final double SMOOTHED_BEYOND = 1.2;

  private final Hall hall;
  private final Point sun;

  Renderer(Hall hall, RandomGenerator chance) {
    this.hall = hall;
    Vector bearing = Vector.polar(chance.nextDouble(0.3, 1.2), chance.nextDouble(2 * Math.PI));
    sun = new Point(bearing.x(), bearing.y(), 1).unit();
  }

  void draw(List<SceneObject> figures, PlacedCamera view, Canvas canvas) {
    hall.draw(view, canvas);
    List<SceneObject> all = Stream.concat(figures.stream(), hall.clutter().stream()).toList();
    all.forEach(figure -> drawShadow(figure, view, canvas));
    FieldPoint viewer = view.eye().ground();
    IntStream.range(0, all.size())
        .boxed()
        .sorted(Comparator.comparingDouble(index -> -all.get(index).spot().distanceTo(viewer)))
        .forEach(
            index ->
                drawFigure(all.get(index), (short) (Canvas.FIRST_FIGURE + index), view, canvas));
  }

  private void drawShadow(SceneObject figure, PlacedCamera view, Canvas canvas) {
    double radius = 1.5 * figure.radius();
    Point centre =
        Point.above(figure.spot().plus(new Vector(sun.x(), sun.y()).times(-figure.radius())), 0);
    Box bounds = view.bounds(centre, centre, radius);
    for (int row = (int) bounds.top(); radius > 0 && row < (int) bounds.bottom(); row++) {
      for (int column = (int) bounds.left(); column < (int) bounds.right(); column++) {
        int pixel = row * canvas.width + column;
        Point ray = view.ray(pixel, 0, 0);
        Point offset = view.eye().plus(ray.times(-view.eye().z() / ray.z())).minus(centre);
        double outward = offset.dot(offset) / (radius * radius);
        if (outward < 1 && ray.z() < 0) {
          canvas.colours[pixel] = Colours.lit(canvas.colours[pixel], 0.5 + 0.5 * outward);
        }
      }
    }
  }

  private void drawFigure(SceneObject figure, short number, PlacedCamera view, Canvas canvas) {
    List<Part> parts = new ArrayList<>();
    for (Capsule solid : figure.solids()) {
      Box bounds = view.bounds(solid.from(), solid.to(), solid.radius());
      if (bounds.area() > 0) {
        parts.add(
            new Part(
                solid,
                (int) bounds.left(),
                (int) bounds.top(),
                (int) bounds.right(),
                (int) bounds.bottom()));
      }
    }
    boolean near = figure.spot().distanceTo(view.eye().ground()) < SMOOTHED_BEYOND;
    Brush brush =
        new Brush(
            view,
            near || figure.kind().isEmpty() ? ONE_SAMPLE : FINE_SAMPLES,
            hall.lightAt(figure.spot().x(), figure.spot().y()),
            number);
    Part[] inRow = new Part[parts.size()];
    for (int row = 0; !parts.isEmpty() && row < canvas.height; row++) {
      int count = 0;
      int left = canvas.width;
      int right = 0;
      for (Part part : parts) {
        if (row >= part.top && row < part.bottom) {
          inRow[count++] = part;
          left = Math.min(left, part.left);
          right = Math.max(right, part.right);
        }
      }
      for (int column = left; column < right; column++) {
        drawPixel(inRow, count, column, row * canvas.width + column, brush, canvas);
      }
    }
  }

  private void drawPixel(
      Part[] parts, int count, int column, int pixel, Brush brush, Canvas canvas) {
    Point eye = brush.view.eye();
    double pixelAngle = 1 / brush.view.lens().focalX();
    int hits = 0;
    int colour = 0;
    for (int sample = 0; sample < brush.samples.length; sample += 2) {
      Point ray =
          brush
              .view
              .ray(
                  pixel, brush.samples[sample] * pixelAngle, brush.samples[sample + 1] * pixelAngle)
              .unit();
      double nearest = ray.z() < 0 ? -eye.z() / ray.z() : Capsule.MISSED;
      Capsule struck = null;
      for (int index = 0; index < count; index++) {
        Part part = parts[index];
        double distance =
            column >= part.left && column < part.right ? part.solid.hit(eye, ray) : Capsule.MISSED;
        if (distance < nearest) {
          nearest = distance;
          struck = part.solid;
        }
      }
      if (struck != null) {
        colour =
            Colours.mix(
                colour, struck.colourAt(eye.plus(ray.times(nearest)), ray, sun), 1.0 / ++hits);
      }
    }
    if (hits > 0) {
      double cover = 2.0 * hits / brush.samples.length;
      canvas.colours[pixel] =
          Colours.mix(canvas.colours[pixel], Colours.lit(colour, brush.light), cover);
      if (cover >= 0.5) {
        canvas.shows[pixel] = brush.number;
      }
    }
  }

  /** A solid and the pixels in which it may show. */
  private record Part(Capsule solid, int left, int top, int right, int bottom) {}

  /** What stays the same for all pixels of a figure. */
  private record Brush(PlacedCamera view, double[] samples, double light, short number) {}
}
