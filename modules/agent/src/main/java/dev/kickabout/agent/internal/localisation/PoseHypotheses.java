package dev.kickabout.agent.internal.localisation;

import dev.kickabout.agent.internal.estimation.Observations;
import dev.kickabout.agent.internal.estimation.RangeBearing;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.LineSighting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.hipparchus.util.FastMath;

/** The poses from which two features of a picture would fall onto two features of a pitch. */
final class PoseHypotheses {
  /** Only the clearest few of each sort are paired, which bounds the work. */
  private static final int MOST_FEATURES = 3;

  private final PitchIndex pitchIndex;
  private final List<Pose> poses = new ArrayList<>();

  private PoseHypotheses(PitchIndex pitchIndex) {
    this.pitchIndex = pitchIndex;
  }

  /** Of each pose and its mirror image, which see the same, only the one that faces +x. */
  static List<Pose> from(PitchIndex pitchIndex, Observations observations) {
    List<RangeBearing> marks =
        observations.marks().stream()
            .sorted(Comparator.comparingDouble(RangeBearing::range))
            .limit(MOST_FEATURES)
            .toList();
    List<LineSighting> lines =
        observations.lines().stream()
            .sorted(Comparator.comparingDouble(LineSighting::angleSigma))
            .limit(MOST_FEATURES)
            .toList();
    PoseHypotheses guesses = new PoseHypotheses(pitchIndex);
    for (int first = 0; first < marks.size(); first++) {
      for (RangeBearing second : marks.subList(first + 1, marks.size())) {
        guesses.pair(marks.get(first), second);
      }
    }
    for (int first = 0; first < lines.size(); first++) {
      for (RangeBearing mark : marks) {
        guesses.pair(lines.get(first), mark);
      }
      for (LineSighting second : lines.subList(first + 1, lines.size())) {
        guesses.pair(lines.get(first), second);
      }
    }
    return guesses.poses;
  }

  private void pair(RangeBearing one, RangeBearing other) {
    Vector first = one.source().at().vector();
    Vector between = other.source().at().vector().minus(first);
    double sigma = Math.sqrt(one.alongVariance() + other.alongVariance()) + 0.02;
    if (between.length() < 2 * sigma) {
      return;
    }
    for (FieldPoint from : pitchIndex.marksOf(one.kind())) {
      for (FieldPoint to : pitchIndex.marksOf(other.kind())) {
        if (!from.equals(to) && Math.abs(from.distanceTo(to) - between.length()) < 2.5 * sigma) {
          double heading = from.directionTo(to) - between.direction();
          offer(from.plus(first.rotated(heading).times(-1)), heading);
        }
      }
    }
  }

  private void pair(LineSighting seen, RangeBearing sight) {
    double sigma = Math.sqrt(sight.alongVariance() + Scalars.square(seen.offsetSigma())) + 0.02;
    double direction = direction(seen);
    for (PitchIndex.Line line : pitchIndex.lines()) {
      double heading = forward(line.along().direction() - direction);
      Vector way = sight.source().at().vector().rotated(heading);
      Vector middle = middle(seen).rotated(heading);
      double tolerance = 2.5 * (sigma + seen.angleSigma() * way.minus(middle).length());
      for (FieldPoint mark : pitchIndex.marksOf(sight.kind())) {
        FieldPoint position = mark.plus(way.times(-1));
        if (holds(line, position.plus(middle), tolerance)) {
          offer(position, heading);
        }
      }
    }
  }

  private void pair(LineSighting one, LineSighting other) {
    if (Math.abs(FastMath.sin(direction(one) - direction(other))) < 0.7) {
      return;
    }
    double tolerance = 2.5 * (one.offsetSigma() + other.offsetSigma()) + 0.1;
    for (PitchIndex.Line first : pitchIndex.lines()) {
      double heading = forward(first.along().direction() - direction(one));
      Vector toFirst = middle(one).rotated(heading);
      Vector toSecond = middle(other).rotated(heading);
      FieldPoint base = first.from().plus(toFirst.times(-1));
      for (PitchIndex.Line second : pitchIndex.lines()) {
        double crossing = second.along().cross(first.along());
        if (Math.abs(crossing) > 0.7) {
          double slide = second.along().cross(base.plus(toSecond).to(second.from())) / crossing;
          FieldPoint position = base.plus(first.along().times(slide));
          if (holds(first, position.plus(toFirst), tolerance)
              && holds(second, position.plus(toSecond), tolerance)) {
            offer(position, heading);
          }
        }
      }
    }
  }

  private void offer(FieldPoint position, double heading) {
    Pose pose = new Pose(position, Angles.wrap(heading));
    if (Math.abs(pose.heading()) <= Math.PI / 2
        && pitchIndex.admits(position)
        && poses.stream().noneMatch(other -> alike(pitchIndex, pose, other))) {
      poses.add(pose);
    }
  }

  /** Whether two poses, or one and the other's mirror image, are the same guess. */
  static boolean alike(PitchIndex pitchIndex, Pose one, Pose other) {
    Pose near =
        Angles.apart(one.heading(), other.heading()) > Math.PI / 2 ? other.mirrored() : other;
    return Angles.apart(one.heading(), near.heading()) < 0.25
        && one.position().distanceTo(near.position()) < 0.05 * pitchIndex.pitch().layout().length();
  }

  private static boolean holds(PitchIndex.Line line, FieldPoint point, double tolerance) {
    Vector way = line.from().to(point);
    double along = line.along().dot(way);
    return Math.abs(line.along().cross(way)) < tolerance
        && along > -tolerance
        && along < line.length() + tolerance;
  }

  /** A line has two directions; this is the heading of the two that faces +x. */
  private static double forward(double heading) {
    return Angles.wrap(2 * heading) / 2;
  }

  private static double direction(LineSighting line) {
    return line.to().vector().minus(line.from().vector()).direction();
  }

  private static Vector middle(LineSighting line) {
    return line.to().vector().plus(line.from().vector()).times(0.5);
  }
}
