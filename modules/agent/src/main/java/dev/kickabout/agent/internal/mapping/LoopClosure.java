package dev.kickabout.agent.internal.mapping;

import dev.kickabout.agent.internal.estimation.Observations;
import dev.kickabout.agent.internal.estimation.PoseFilter;
import dev.kickabout.agent.internal.estimation.PredictedSighting;
import dev.kickabout.agent.internal.estimation.RangeBearing;
import dev.kickabout.agent.internal.estimation.Residual;
import dev.kickabout.agent.internal.estimation.SensorPose;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.hipparchus.util.FastMath;

/**
 * Asks whether a newcomer is a landmark of the map, seen again after the pose has drifted. Each
 * answer is tried out on a copy of the filter and judged by what else it explains.
 */
final class LoopClosure {
  /** How many unmapped things of a kind to expect in a metre of range and a radian of bearing. */
  static final double NEW_THINGS = 0.015;

  /** The log of the odds against a landmark in plain view that nothing was seen of. */
  private static final double UNSEEN = 3;

  private static final int MOST_TRIALS = 4;

  private final Observations observations;
  private final List<Landmark> strangers;
  private final List<Landmark> newcomers;

  /** The log of the odds that an answer needs against another landmark, and against a new thing. */
  private static final double CLEAR_OF_OTHERS = 5;

  private static final double CLEAR_OF_NEW = 3;

  /** The likeliest landmark, or none for a new thing, and whether that is clear. */
  record Answer(Optional<Landmark> landmark, boolean clear) {}

  /** With the log of its odds against a new thing. */
  private record Option(Landmark landmark, double score) {}

  /** The {@code strangers} are the landmarks that this picture has not been matched to. */
  LoopClosure(Observations observations, List<Landmark> strangers, List<Landmark> newcomers) {
    this.observations = observations;
    this.strangers = strangers;
    this.newcomers = newcomers;
  }

  Answer find(Landmark newcomer, PoseFilter filter) {
    RangeBearing sight = newcomer.asSight(filter.viewpoint());
    Comparator<Option> bestFirst = Comparator.comparingDouble(option -> -option.score());
    List<Option> tried =
        strangers.stream()
            .map(stranger -> new Option(stranger, fit(stranger, sight, filter)))
            .filter(option -> Double.isFinite(option.score()))
            .sorted(bestFirst)
            .limit(MOST_TRIALS)
            .map(
                option ->
                    new Option(
                        option.landmark(),
                        option.score() + support(option.landmark(), newcomer, filter)))
            .sorted(bestFirst)
            .toList();
    if (tried.isEmpty()) {
      return new Answer(Optional.empty(), true);
    }
    Option best = tried.get(0);
    if (best.score() < 0) {
      return new Answer(Optional.empty(), false);
    }
    boolean alone = tried.size() == 1 || best.score() - tried.get(1).score() > CLEAR_OF_OTHERS;
    return new Answer(Optional.of(best.landmark()), alone && best.score() > CLEAR_OF_NEW);
  }

  /** The log of the odds that the sight shows this landmark rather than something new. */
  private double fit(Landmark landmark, RangeBearing sight, PoseFilter filter) {
    if (!landmark.kind().equals(sight.kind())) {
      return Double.NEGATIVE_INFINITY;
    }
    Residual residual = ThingMap.expect(landmark, filter, observations.time()).match(sight);
    return residual == null
        ? Double.NEGATIVE_INFINITY
        : FastMath.log(residual.likelihood() / NEW_THINGS);
  }

  private double support(Landmark landmark, Landmark newcomer, PoseFilter filter) {
    SensorPose before = filter.viewpoint();
    PoseFilter trial = filter.copy();
    trial.correct(
        ThingMap.expect(landmark, filter, observations.time()).against(newcomer.asSight(before)));
    List<RangeBearing> others =
        newcomers.stream()
            .filter(other -> other != newcomer && other.tally() > 1)
            .map(other -> other.asSight(before))
            .toList();
    double support = 0;
    for (Landmark other : strangers) {
      if (other != landmark) {
        double best =
            others.stream().mapToDouble(sight -> fit(other, sight, trial)).max().orElse(0);
        PredictedSighting expected = ThingMap.expect(other, trial, observations.time());
        double anyway =
            observations.coverage(
                other.kind(), ThingMap.expect(other, filter, observations.time()));
        support +=
            best > 0
                ? best
                : -UNSEEN * Math.max(0, observations.coverage(other.kind(), expected) - anyway);
      }
    }
    return support;
  }
}
