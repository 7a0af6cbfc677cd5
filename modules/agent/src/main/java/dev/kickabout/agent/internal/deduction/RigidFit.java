package dev.kickabout.agent.internal.deduction;

import dev.kickabout.agent.semantics.Element;
import dev.kickabout.agent.semantics.SemanticMap;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Lays a model's placed elements over the perceived ones, by the best turn and shift. */
final class RigidFit {
  /** Only so many of each concept are tried as anchors, which bounds the work in clutter. */
  private static final int MOST_ANCHORS = 12;

  private RigidFit() {}

  /** The root mean square error of the best fit, as a share: 0 is exact, and it never reaches 1. */
  static double error(List<ExpectedMap.Expected> expected, SemanticMap map) {
    List<FieldPoint> model = new ArrayList<>();
    List<List<Element>> choices = new ArrayList<>();
    for (ExpectedMap.Expected element : expected) {
      if (element.at().isPresent()) {
        model.add(element.at().get());
        choices.add(map.all(element.concept()).stream().limit(MOST_ANCHORS).toList());
      }
    }
    if (model.size() < 2) {
      return 0;
    }
    double least = Double.POSITIVE_INFINITY;
    for (Element first : choices.get(0)) {
      for (Element second : choices.get(1)) {
        if (!first.key().equals(second.key())) {
          least = Math.min(least, errorFrom(first, second, model, choices));
        }
      }
    }
    FieldPoint centre = centroid(model);
    double size = model.stream().mapToDouble(centre::distanceTo).max().orElse(0);
    return Double.isInfinite(least) || least == 0 ? 0 : least / (least + size);
  }

  /** Two anchors fix a first guess, under which each other element takes its nearest match. */
  private static double errorFrom(
      Element first, Element second, List<FieldPoint> model, List<List<Element>> choices) {
    double turn =
        first.position().directionTo(second.position()) - model.get(0).directionTo(model.get(1));
    List<FieldPoint> expected = new ArrayList<>(model.subList(0, 2));
    List<Element> matches = new ArrayList<>(List.of(first, second));
    for (int index = 2; index < model.size(); index++) {
      FieldPoint place = model.get(index);
      FieldPoint guess = first.position().plus(model.get(0).to(place).rotated(turn));
      choices.get(index).stream()
          .filter(element -> !matches.contains(element))
          .min(Comparator.comparingDouble(element -> element.position().distanceTo(guess)))
          .ifPresent(
              match -> {
                matches.add(match);
                expected.add(place);
              });
    }
    return residual(expected, matches.stream().map(Element::position).toList());
  }

  /** The orthogonal Procrustes problem, which has a closed form in the plane. */
  private static double residual(List<FieldPoint> expected, List<FieldPoint> seen) {
    FieldPoint expectedCentre = centroid(expected);
    FieldPoint seenCentre = centroid(seen);
    double squares = 0;
    Vector agreement = Vector.ZERO;
    for (int index = 0; index < seen.size(); index++) {
      Vector one = expectedCentre.to(expected.get(index));
      Vector other = seenCentre.to(seen.get(index));
      squares += one.dot(one) + other.dot(other);
      agreement = agreement.plus(new Vector(one.dot(other), one.cross(other)));
    }
    return Math.sqrt(Math.max(0, squares - 2 * agreement.length()) / seen.size());
  }

  private static FieldPoint centroid(List<FieldPoint> points) {
    FieldPoint mean = FieldPoint.ORIGIN;
    for (int index = 0; index < points.size(); index++) {
      mean = mean.blend(points.get(index), 1.0 / (index + 1));
    }
    return mean;
  }
}
