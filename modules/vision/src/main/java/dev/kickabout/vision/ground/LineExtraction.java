package dev.kickabout.vision.ground;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.LineSighting;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.percept.SightingError;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The lines, junctions, circle and penalty marks in one moment's pictures. */
final class LineExtraction {
  /** No piece of a circle passes for straight if it bulges this far, in metres. */
  private static final double SURE_SAGITTA = 0.28;

  private static final double SHORTEST_LINE = 0.35;
  private static final double LEAST_GOAL_LINE = 0.8;

  /** A line curves at most this share as much as the widest circle, or one of this radius. */
  private static final double MOST_CURVATURE = 0.34;

  private static final double USUAL_RADIUS = 0.75;
  private static final int MOST_STRETCHES = 8;
  private static final double LEAST_SINE_OF_JUNCTION = 0.94;

  /** A line must reach this far past another to cross it, and come this near to meet it. */
  private static final double ARM = 0.22;

  private static final double FARTHEST_MARK = 3.6;
  private static final double PENALTY_MARK_RADIUS = 0.12;
  private static final double PENALTY_MARK_CLEARANCE = 0.25;
  private static final double LEAST_ANGLE_SIGMA = Math.toRadians(1);

  private final List<ProcessedShot> exposures;
  private final List<WhitePatch> all;
  private final List<WhitePatch> unexplained;
  private final List<LinePiece> stretches = new ArrayList<>();
  private final Optional<CentreCircle> ring;
  private final double widestRadius;

  LineExtraction(List<ProcessedShot> exposures, List<Vector> posts, List<Double> circleRadii) {
    this.exposures = exposures;
    // Of a wider circle too little is ever in view.
    double widestSeen = WhitePatch.FARTHEST * exposures.get(0).reach() / 2;
    List<Double> radii = circleRadii.stream().filter(radius -> radius < widestSeen).toList();
    widestRadius = radii.stream().reduce(USUAL_RADIUS, Math::max);
    all = WhitePatch.of(exposures);
    unexplained = new ArrayList<>(all);
    RandomGenerator chance = new SplittableRandom(all.size());
    takeStretches(Math.sqrt(8 * SURE_SAGITTA * widestRadius), chance);
    ring = CentreCircle.best(unexplained, radii, chance);
    ring.ifPresent(found -> explain(found.dabs()));
    takeStretches(SHORTEST_LINE, chance);
    posts.forEach(this::dropWhatLiesBehind);
  }

  List<LineSighting> lines() {
    return stretches.stream().map(this::sightingOf).toList();
  }

  List<Sighting> marks() {
    List<Sighting> marks = new ArrayList<>();
    for (int first = 0; first < stretches.size(); first++) {
      for (LinePiece other : stretches.subList(0, first)) {
        junction(stretches.get(first), other).ifPresent(marks::add);
      }
    }
    ring.ifPresent(found -> marks.addAll(marksOf(found)));
    // From the pitch, a penalty mark always has a line behind it.
    if (ring.isEmpty() && !stretches.isEmpty()) {
      penaltyMark().ifPresent(marks::add);
    }
    marks.removeIf(mark -> mark.at().range() > FARTHEST_MARK * exposures.get(0).reach());
    return marks;
  }

  private void takeStretches(double leastLength, RandomGenerator chance) {
    for (int taken = 0; taken < MOST_STRETCHES; taken++) {
      Optional<LinePiece> best = LinePiece.best(unexplained, leastLength, chance);
      if (best.isEmpty()) {
        return;
      }
      LinePiece stretch = best.orElseThrow();
      explain(stretch.dabs());
      // A pixel's blur hides the bend of a far arc, unless the piece is long.
      double blur = stretch.dabs().get(0).blur().dot(stretch.along().left());
      boolean telling = stretch.length() > SHORTEST_LINE + 5 * Math.abs(blur);
      if (telling
          && stretch.curvature() * widestRadius < MOST_CURVATURE
          && stretches.stream().noneMatch(known -> fringes(known, stretch))) {
        stretches.add(stretch);
      }
    }
  }

  /** Whether a stretch is only what was left over along the edge of a known one. */
  private static boolean fringes(LinePiece known, LinePiece stretch) {
    Vector offset = stretch.middle().minus(known.middle());
    return Math.abs(known.along().cross(stretch.along())) < 0.3
        && Math.abs(known.along().cross(offset)) < ARM
        && Math.abs(known.along().dot(offset)) < known.length() / 2;
  }

  /** The frame and net of a goal look like lines. They lie beyond the line that its post is on. */
  private void dropWhatLiesBehind(Vector post) {
    Optional<LinePiece> goalLine =
        stretches.stream()
            .filter(
                line ->
                    line.length() > LEAST_GOAL_LINE
                        && Math.abs(line.beyond(post))
                            < ARM / 2 + errorAt(post).sigmaAlong(line.along().left()))
            .max(Comparator.comparingInt(line -> line.dabs().size()));
    goalLine.ifPresent(
        line -> {
          stretches.removeIf(other -> line.beyond(other.middle()) > ARM / 2 && !other.equals(line));
          unexplained.removeIf(patch -> line.beyond(patch.at()) > 0);
        });
  }

  private void explain(List<WhitePatch> dabs) {
    unexplained.removeAll(new HashSet<>(dabs));
  }

  private LineSighting sightingOf(LinePiece stretch) {
    double sigma = errorAt(stretch.middle()).sigmaAlong(stretch.along().left());
    Vector from = stretch.at(-stretch.length() / 2);
    Vector to = stretch.at(stretch.length() / 2);
    return new LineSighting(
        new RobotPoint(from.x(), from.y()),
        new RobotPoint(to.x(), to.y()),
        sigma,
        LEAST_ANGLE_SIGMA + sigma / stretch.length());
  }

  private Optional<Sighting> junction(LinePiece one, LinePiece other) {
    double sine = one.along().cross(other.along());
    if (Math.abs(sine) < LEAST_SINE_OF_JUNCTION) {
      return Optional.empty();
    }
    Vector meeting = one.at(other.middle().minus(one.middle()).cross(other.along()) / sine);
    int first = arms(one, meeting);
    int second = arms(other, meeting);
    if (first == 0 || second == 0) {
      return Optional.empty();
    }
    return Optional.of(
        mark(List.of(Kinds.CORNER, Kinds.TEE, Kinds.CROSS).get(first + second - 2), meeting));
  }

  /** 2 if a line runs through a point, 1 if it is seen to end there, and else 0. */
  private int arms(LinePiece line, Vector point) {
    double offset = line.along().dot(point.minus(line.middle()));
    double past = line.length() / 2 - Math.abs(offset);
    double blur = errorAt(point).sigmaAlong(line.along());
    if (past > ARM + blur) {
      return 2;
    }
    Vector beyond = line.at(offset + Math.copySign(ARM + 2 * blur, offset));
    boolean seenToEnd =
        shows(point)
            && shows(beyond)
            && all.stream().noneMatch(patch -> patch.at().minus(beyond).length() < 0.1);
    return past > -ARM - blur && seenToEnd ? 1 : 0;
  }

  /** The circle's centre, and where the halfway line crosses it. */
  private List<Sighting> marksOf(CentreCircle circle) {
    List<Sighting> marks = new ArrayList<>(List.of(mark(Kinds.CIRCLE, circle.centre())));
    for (LinePiece line : stretches) {
      Vector offset = circle.centre().minus(line.middle());
      for (double side : new double[] {-1, 1}) {
        double along = line.along().dot(offset) + side * circle.radius();
        if (Math.abs(line.along().cross(offset)) < 0.15 && Math.abs(along) < line.length() / 2) {
          marks.add(mark(Kinds.CROSS, line.at(along)));
        }
      }
    }
    return marks;
  }

  /** A small patch of white with bare ground all round it. */
  private Optional<Sighting> penaltyMark() {
    for (WhitePatch patch : unexplained) {
      List<WhitePatch> near =
          all.stream()
              .filter(other -> other.at().minus(patch.at()).length() < PENALTY_MARK_CLEARANCE)
              .toList();
      Vector middle = WhitePatch.middleOf(near);
      if (near.size() >= 3
          && near.stream()
              .allMatch(other -> other.at().minus(middle).length() < PENALTY_MARK_RADIUS)
          && stretches.stream()
              .allMatch(line -> Math.abs(line.beyond(middle)) > PENALTY_MARK_CLEARANCE)
          && shows(middle)
          && IntStream.range(0, 4)
              .allMatch(
                  side ->
                      shows(
                          middle.plus(
                              Vector.polar(PENALTY_MARK_RADIUS * 2, side * Math.PI / 2))))) {
        return Optional.of(mark(Kinds.PENALTY_MARK, middle));
      }
    }
    return Optional.empty();
  }

  private boolean shows(Vector spot) {
    return exposures.stream().anyMatch(processed -> processed.shows(spot));
  }

  private Sighting mark(String kind, Vector at) {
    return Sighting.of(kind, new RobotPoint(at.x(), at.y()), new SightingError.Normal(errorAt(at)));
  }

  private Covariance errorAt(Vector spot) {
    return exposures.get(0).errorAt(spot).plus(Covariance.round(0.02));
  }
}
