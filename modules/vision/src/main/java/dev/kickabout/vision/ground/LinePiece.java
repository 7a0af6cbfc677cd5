package dev.kickabout.vision.ground;

import dev.kickabout.game.geometry.Vector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.hipparchus.util.FastMath;

/**
 * A straight piece of a line.
 *
 * @param along of length 1
 */
record LinePiece(Vector middle, Vector along, double length, List<WhitePatch> dabs) {
  private static final int TRIES = 60;
  private static final int LEAST_DABS = 8;
  private static final double WIDEST_GAP = 0.3;

  /**
   * The stretch with the most dabs among those of some length, by RANSAC (Fischler and Bolles
   * 1981).
   */
  static Optional<LinePiece> best(
      List<WhitePatch> dabs, double leastLength, RandomGenerator chance) {
    List<WhitePatch> best = List.of();
    for (int trial = 0; trial < TRIES && dabs.size() >= LEAST_DABS; trial++) {
      Vector one = dabs.get(chance.nextInt(dabs.size())).at();
      Vector way = dabs.get(chance.nextInt(dabs.size())).at().minus(one);
      if (way.length() > leastLength / 3) {
        List<WhitePatch> run = longestRun(dabs, one, way.withLength(1), best.size());
        if (run.size() > best.size()
            && run.get(0).at().minus(run.get(run.size() - 1).at()).length() >= leastLength) {
          best = run;
        }
      }
    }
    if (best.size() < LEAST_DABS) {
      return Optional.empty();
    }
    LinePiece rough = through(best);
    List<WhitePatch> refined = longestRun(dabs, rough.middle, rough.along, 0);
    return Optional.of(refined.size() < LEAST_DABS ? rough : through(refined));
  }

  Vector at(double fromMiddle) {
    return middle.plus(along.times(fromMiddle));
  }

  /** How far past the endless line through this a point lies, as seen from the robot. */
  double beyond(Vector point) {
    return -Math.signum(along.cross(middle.times(-1))) * along.cross(point.minus(middle));
  }

  /** One over the radius of the arc that fits the dabs best; about 0 for a straight line. */
  double curvature() {
    double meanSquare =
        dabs.stream()
            .mapToDouble(patch -> Math.pow(along.dot(patch.at().minus(middle)), 2))
            .average()
            .orElse(0);
    double product = 0;
    double spread = 0;
    for (WhitePatch patch : dabs) {
      Vector offset = patch.at().minus(middle);
      double square = Math.pow(along.dot(offset), 2) - meanSquare;
      product += square * along.cross(offset);
      spread += square * square;
    }
    return Math.abs(2 * product / spread);
  }

  /** The principal axis of the dabs. */
  private static LinePiece through(List<WhitePatch> dabs) {
    Vector mean = WhitePatch.middleOf(dabs);
    double difference = 0;
    double mixed = 0;
    for (WhitePatch patch : dabs) {
      Vector offset = patch.at().minus(mean);
      difference += offset.x() * offset.x() - offset.y() * offset.y();
      mixed += 2 * offset.x() * offset.y();
    }
    Vector along = Vector.polar(1, FastMath.atan2(mixed, difference) / 2);
    DoubleSummaryStatistics span =
        dabs.stream().mapToDouble(patch -> along.dot(patch.at().minus(mean))).summaryStatistics();
    return new LinePiece(
        mean.plus(along.times((span.getMin() + span.getMax()) / 2)),
        along,
        span.getMax() - span.getMin(),
        dabs);
  }

  /**
   * The most dabs that lie on a line without a gap, in order; none unless more than {@code toBeat}.
   */
  private static List<WhitePatch> longestRun(
      List<WhitePatch> dabs, Vector point, Vector along, int toBeat) {
    Vector normal = along.left();
    double offset = normal.dot(point);
    List<WhitePatch> on = new ArrayList<>();
    for (WhitePatch patch : dabs) {
      if (Math.abs(normal.dot(patch.at()) - offset) < patch.slack(normal)) {
        on.add(patch);
      }
    }
    if (on.size() <= toBeat) {
      return List.of();
    }
    on.sort(Comparator.comparingDouble(patch -> along.dot(patch.at())));
    List<WhitePatch> longest = List.of();
    int start = 0;
    for (int end = 1; end <= on.size(); end++) {
      if (end == on.size()
          || along.dot(on.get(end).at().minus(on.get(end - 1).at()))
              > WIDEST_GAP + on.get(end).slack(along)) {
        longest = end - start > longest.size() ? on.subList(start, end) : longest;
        start = end;
      }
    }
    return longest;
  }
}
