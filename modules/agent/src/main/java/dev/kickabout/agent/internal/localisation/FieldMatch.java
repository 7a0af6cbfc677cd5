package dev.kickabout.agent.internal.localisation;

import dev.kickabout.agent.internal.estimation.Observations;
import dev.kickabout.agent.internal.estimation.PoseFilter;
import dev.kickabout.agent.internal.estimation.RangeBearing;
import dev.kickabout.agent.internal.estimation.Residual;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.percept.LineSighting;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.hipparchus.util.FastMath;
import org.jspecify.annotations.Nullable;

/** Lays one picture's nameless marks and lines onto a pitch, and corrects a pose filter by them. */
final class FieldMatch {
  /** The densities at which false marks and lines turn up, in the units of the likelihoods. */
  private static final double FALSE_MARKS = 0.01;

  private static final double FALSE_LINES = 0.005;

  /** A match must hold this share of the likelihood before the filter acts on it. */
  private static final double CLEAR = 0.8;

  private final PitchIndex pitchIndex;
  private final PoseFilter filter;
  private final List<Object> features = new ArrayList<>();
  private int explained;
  private int unexplained;
  private double evidence;

  private FieldMatch(PitchIndex pitchIndex, PoseFilter filter) {
    this.pitchIndex = pitchIndex;
    this.filter = filter;
  }

  /** What is ambiguous at first is tried again, once the rest has narrowed the pose down. */
  static FieldMatch correct(PitchIndex pitchIndex, PoseFilter filter, Observations observations) {
    FieldMatch match = new FieldMatch(pitchIndex, filter);
    List<RangeBearing> marks = new ArrayList<>(observations.marks());
    List<LineSighting> lines = new ArrayList<>(observations.lines());
    marks.removeIf(mark -> match.take(mark, false));
    lines.removeIf(line -> match.take(line, false));
    marks.forEach(mark -> match.take(mark, true));
    lines.forEach(line -> match.take(line, true));
    return match;
  }

  int explained() {
    return explained;
  }

  int unexplained() {
    return unexplained;
  }

  /** The log of how much likelier the picture is from this pose than as false sightings. */
  double evidence() {
    return evidence;
  }

  /** The marks and lines of the pitch that were clearly seen. */
  List<Object> features() {
    return features;
  }

  private boolean take(RangeBearing sight, boolean lastTry) {
    Choice<Residual> choice = new Choice<>();
    for (FieldPoint mark : pitchIndex.marksOf(sight.kind())) {
      Residual residual = filter.expect(mark, Covariance.ZERO).match(sight);
      if (residual != null) {
        choice.offer(mark, residual, residual.likelihood());
      }
    }
    return conclude(choice, FALSE_MARKS, lastTry, filter::correct);
  }

  private boolean take(LineSighting sighting, boolean lastTry) {
    Choice<LineResidual> choice = new Choice<>();
    for (PitchIndex.Line line : pitchIndex.lines()) {
      LineResidual residual = LineResidual.match(filter, sighting, line);
      if (residual != null) {
        choice.offer(line, residual, residual.likelihood());
      }
    }
    return conclude(choice, FALSE_LINES, lastTry, best -> filter.correct(best.rows()));
  }

  private <T> boolean conclude(Choice<T> choice, double clutter, boolean lastTry, Consumer<T> use) {
    T best = choice.best;
    boolean clear = choice.most > CLEAR * (choice.total + clutter);
    if (best != null && !clear && !lastTry) {
      return false;
    }
    evidence += FastMath.log(0.1 + choice.total / clutter);
    if (best == null) {
      unexplained++;
      return true;
    }
    explained++;
    if (clear) {
      features.add(choice.feature);
      use.accept(best);
    }
    return true;
  }

  /** The likeliest of the features that a sighting could show. */
  private static final class Choice<T> {
    private @Nullable T best;
    private Object feature = "";
    private double most;
    private double total;

    void offer(Object offered, T residual, double likelihood) {
      total += likelihood;
      if (likelihood > most) {
        most = likelihood;
        best = residual;
        feature = offered;
      }
    }
  }
}
