package dev.kickabout.agent.internal.loading;

import dev.kickabout.game.geometry.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.triangulate.DelaunayTriangulationBuilder;

/**
 * Players' places for any place of the ball, from samples (Akiyama and Noda 2007): interpolated in
 * the Delaunay triangle of samples round the ball, and outside all triangles those of the nearest.
 */
final class DelaunayPlaces {
  private static final double ON_EDGE = -1e-9;

  private final List<Sample> samples;
  private final List<List<Sample>> triangles = new ArrayList<>();

  /** Where each player stands for one place of the ball. */
  record Sample(Vector ball, List<Vector> players) {}

  /** No two samples may have the ball in one place. */
  DelaunayPlaces(List<Sample> samples) {
    this.samples = List.copyOf(samples);
    Map<Coordinate, Sample> byBall = new LinkedHashMap<>();
    samples.forEach(
        sample -> byBall.put(new Coordinate(sample.ball().x(), sample.ball().y()), sample));
    DelaunayTriangulationBuilder builder = new DelaunayTriangulationBuilder();
    builder.setSites(byBall.keySet());
    Geometry found = builder.getTriangles(new GeometryFactory());
    for (int index = 0; index < found.getNumGeometries(); index++) {
      triangles.add(
          Arrays.stream(found.getGeometryN(index).getCoordinates(), 0, 3)
              .map(byBall::get)
              .toList());
    }
  }

  Vector placeOf(int player, Vector ball) {
    for (List<Sample> corners : triangles) {
      Vector first = corners.get(0).ball().minus(ball);
      Vector second = corners.get(1).ball().minus(ball);
      Vector third = corners.get(2).ball().minus(ball);
      double area = second.minus(first).cross(third.minus(first));
      double[] weights = {
        second.cross(third) / area, third.cross(first) / area, first.cross(second) / area
      };
      if (weights[0] >= ON_EDGE && weights[1] >= ON_EDGE && weights[2] >= ON_EDGE) {
        return IntStream.range(0, weights.length)
            .mapToObj(corner -> corners.get(corner).players().get(player).times(weights[corner]))
            .reduce(Vector.ZERO, Vector::plus);
      }
    }
    return Collections.min(
            samples, Comparator.comparingDouble(sample -> sample.ball().minus(ball).length()))
        .players()
        .get(player);
  }
}
