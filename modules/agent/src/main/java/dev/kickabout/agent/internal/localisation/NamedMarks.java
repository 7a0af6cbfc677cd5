package dev.kickabout.agent.internal.localisation;

import dev.kickabout.agent.internal.estimation.PoseFilter;
import dev.kickabout.agent.internal.estimation.PoseMeasurement;
import dev.kickabout.agent.internal.estimation.RangeBearing;
import dev.kickabout.agent.internal.estimation.Residual;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.SightingError;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Localisation on marks whose names are seen: their weighted mean, then the Kalman filter. */
final class NamedMarks {
  /** The marks differ from the prediction by more than this once in ten thousand looks. */
  private static final double JUMP = 21;

  /** A mark that differs from the others' fit by more than this has the wrong name. */
  private static final double MISNAMED = 100;

  /** In metres and in radians: wide enough for the marks alone to decide. */
  private static final double OPEN_POSITION = 5;

  private static final double OPEN_HEADING = 0.5;

  private final List<Seen> seen = new ArrayList<>();

  private record Seen(RangeBearing sight, FieldPoint mark) {}

  NamedMarks(PitchIndex pitchIndex, List<RangeBearing> sights) {
    for (RangeBearing sight : sights) {
      FieldPoint mark = pitchIndex.markNamed(sight.source().identity().name());
      if (mark != null) {
        seen.add(new Seen(sight, mark));
      }
    }
  }

  int count() {
    return seen.size();
  }

  /** Corrects the filter, unless the marks show that the player is not where it predicts. */
  boolean correct(PoseFilter filter) {
    List<PoseMeasurement> mean = mean(filter, false);
    if (filter.withoutLandmarks().correct(mean) > JUMP) {
      return false;
    }
    boolean rounded = seen.get(0).sight().bounds() != null;
    filter.correct(rounded ? mean(filter, true) : mean);
    return true;
  }

  /**
   * Finds a player that was pushed or carried. Its heading is kept if the marks allow that, since
   * few or distant marks say little about it.
   */
  Optional<PoseFilter> find(PoseFilter before, boolean headingKnown) {
    if (headingKnown) {
      PoseFilter moved = before.withoutLandmarks();
      moved.place(positionFacing(before.pose().heading()), OPEN_POSITION);
      if (correct(moved) && misfit(moved, worst(moved)) < MISNAMED) {
        return Optional.of(moved);
      }
    }
    while (seen.size() >= 2) {
      PoseFilter found = before.withoutLandmarks();
      double heading = bestHeading();
      found.place(new Pose(positionFacing(heading), heading), OPEN_POSITION, OPEN_HEADING);
      for (int round = 0; round < 3; round++) {
        found.place(found.pose(), OPEN_POSITION, OPEN_HEADING);
        found.correct(mean(found, round == 2));
      }
      Seen worst = worst(found);
      if (misfit(found, worst) < MISNAMED) {
        return Optional.of(found);
      }
      seen.remove(worst);
    }
    return Optional.empty();
  }

  private List<PoseMeasurement> mean(PoseFilter filter, boolean exactBounds) {
    WeightedMean mean = new WeightedMean();
    IntervalFit intervals = new IntervalFit();
    for (Seen one : seen) {
      Residual residual = residual(filter, one);
      SightingError.Interval bounds = one.sight().bounds();
      if (exactBounds && bounds != null) {
        intervals.add(
            PoseMeasurement.along(residual), (bounds.mostRange() - bounds.leastRange()) / 2);
        intervals.add(
            PoseMeasurement.across(residual), bounds.bearingSlack() * residual.expected().range());
      } else {
        mean.add(PoseMeasurement.along(residual));
        mean.add(PoseMeasurement.across(residual));
      }
    }
    intervals.addTo(mean, filter);
    return mean.rows();
  }

  private static Residual residual(PoseFilter filter, Seen one) {
    return filter.expect(one.mark(), Covariance.ZERO).against(one.sight());
  }

  private static double misfit(PoseFilter filter, Seen one) {
    return residual(filter, one).surprise();
  }

  private Seen worst(PoseFilter filter) {
    return Collections.max(seen, Comparator.comparingDouble(one -> misfit(filter, one)));
  }

  private FieldPoint positionFacing(double heading) {
    return FieldPoint.ORIGIN.plus(
        average(one -> FieldPoint.ORIGIN.to(one.mark()).minus(way(one).rotated(heading))));
  }

  /** The turn that lays the seen marks best onto the true ones. */
  private double bestHeading() {
    Vector middle = average(NamedMarks::way);
    Vector turn =
        average(
            one -> {
              Vector own = way(one).minus(middle);
              Vector field = FieldPoint.ORIGIN.to(one.mark());
              return new Vector(own.dot(field), own.cross(field));
            });
    return turn.direction();
  }

  private Vector average(Function<Seen, Vector> value) {
    Vector sum = Vector.ZERO;
    double total = 0;
    for (Seen one : seen) {
      double weight = 1 / (one.sight().alongVariance() + one.sight().acrossVariance());
      sum = sum.plus(value.apply(one).times(weight));
      total += weight;
    }
    return sum.times(1 / total);
  }

  private static Vector way(Seen one) {
    return one.sight().ray().times(one.sight().range());
  }
}
