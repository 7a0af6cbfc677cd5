package dev.kickabout.agent.internal.mapping;

import dev.kickabout.agent.internal.estimation.Observations;
import dev.kickabout.agent.internal.estimation.PoseCorrection;
import dev.kickabout.agent.internal.estimation.PoseFilter;
import dev.kickabout.agent.internal.estimation.PredictedSighting;
import dev.kickabout.agent.internal.estimation.RangeBearing;
import dev.kickabout.agent.internal.estimation.Residual;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Scalars;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.hipparchus.util.FastMath;

/**
 * The things that stand still. Those seen lately are landmarks in the pose filter, and correct the
 * pose as it corrects them; where there are too many for that, the rest are kept beside it.
 */
public final class ThingMap {
  /** A thing is dropped after a run of misses that chance would give this seldom. */
  private static final double UNLUCKY = 2e-6;

  /** A landmark this long unseen gives up its place in a full filter. */
  private static final double STALE_SECONDS = 2;

  /** Its misses count this much, since there was time to take it away. */
  private static final double LONG_UNSEEN = 1.4;

  /** A newcomer that may or may not be a landmark waits until its tally is this high. */
  private static final double PATIENCE = 12;

  /**
   * One sight is matched to a landmark only if its bearing is known this well, beyond the noise.
   */
  private static final double FIRM = 0.04;

  /** The same where the sight could show a neighbour. */
  private static final double STEADY = 0.005;

  /** A landmark with this many misses, and a new one within this many gates of it, are one. */
  private static final double FADING = 1.5;

  private static final double GATES = 5;

  /** Beyond this, the thing unseen for longest is forgotten. */
  private static final int MOST_THINGS = 1000;

  /** In metres. Things get nudged, and a camera's errors do not all average out. */
  private static final Covariance SETTLING = Covariance.round(0.02);

  private final List<Landmark> landmarks = new ArrayList<>();
  private final TentativeLandmarks tentative = new TentativeLandmarks();
  private int nextId;
  private double hits = 14;
  private double misses = 6;

  /** Lower ids are left to the posts of a pitch. */
  public ThingMap(int firstId) {
    nextId = firstId;
  }

  public List<Landmark> landmarks() {
    return landmarks;
  }

  public TentativeLandmarks newcomers() {
    return tentative;
  }

  static PredictedSighting expect(Landmark landmark, PoseFilter filter, double time) {
    if (landmark.isInFilter()) {
      PredictedSighting exact = filter.expect(landmark.slot());
      return new PredictedSighting(
          exact.slot(), exact.range(), exact.ray(), exact.ownRay(), exact.error().plus(SETTLING));
    }
    // It shares the pose's error at first, and less of it as time goes by.
    double apart = Math.min(1, (time - landmark.seenAt()) / 10);
    Covariance error = landmark.error().plus(filter.errorAt(landmark.position()).times(apart));
    return PredictedSighting.of(
        filter.viewpoint(), landmark.position(), PoseFilter.NO_SLOT, error.plus(SETTLING));
  }

  /** Takes every landmark out of a filter whose pose is about to be replaced. */
  public void release(PoseFilter filter) {
    landmarks.forEach(landmark -> release(landmark, filter));
  }

  public void clear(PoseFilter filter) {
    release(filter);
    landmarks.clear();
    tentative.all().clear();
  }

  /**
   * Maps the sights of one picture.
   *
   * @param hidden whether somebody stands between the player and a spot
   */
  public void see(
      List<RangeBearing> sights,
      Observations observations,
      PoseFilter filter,
      Predicate<FieldPoint> hidden) {
    if (sights.isEmpty() && landmarks.isEmpty() && tentative.all().isEmpty()) {
      return;
    }
    landmarks.forEach(Landmark::turnPage);
    tentative.all().forEach(Landmark::turnPage);
    Pose before = filter.pose();
    List<RangeBearing> leftOver = track(sights, observations, filter, hidden);
    tentative.shift(new PoseCorrection(before, filter.pose()));
    tentative.see(leftOver, observations, filter.viewpoint());
    for (Landmark newcomer : tentative.ripe(observations.time())) {
      admit(newcomer, observations, filter);
    }
    double enough = FastMath.log(UNLUCKY) / FastMath.log(missRate());
    for (Landmark landmark : landmarks) {
      if (landmark.isInFilter()) {
        landmark.moveTo(filter.point(landmark.slot()));
      }
      if (landmark.tally() > enough) {
        release(landmark, filter);
      }
    }
    landmarks.removeIf(landmark -> landmark.tally() > enough);
    for (Landmark landmark : landmarks) {
      if (!landmark.isToldApart() && landmark.seenAt() == observations.time()) {
        landmark.tellApart(landmarks, filter.viewpoint());
      }
    }
  }

  private double missRate() {
    return Scalars.clamp(misses / (hits + misses), 0.2, 0.7);
  }

  /** Matches sights to the landmarks whose places are known well enough for one sight to tell. */
  private List<RangeBearing> track(
      List<RangeBearing> sights,
      Observations observations,
      PoseFilter filter,
      Predicate<FieldPoint> hidden) {
    double bearingNoise =
        sights.stream()
            .mapToDouble(sight -> Math.sqrt(sight.acrossVariance()) / sight.range())
            .average()
            .orElse(0);
    List<Landmark> firm = new ArrayList<>();
    List<PredictedSighting> expected = new ArrayList<>();
    for (Landmark landmark : landmarks) {
      PredictedSighting where = expect(landmark, filter, observations.time());
      if (where.bearingSigma() < FIRM + bearingNoise) {
        firm.add(landmark);
        expected.add(where);
      } else {
        miss(
            landmark,
            0.5 * observations.coverage(landmark.kind(), where),
            observations.time(),
            hidden);
      }
    }
    int mapped = firm.size();
    for (Landmark rival : tentative.promising()) {
      firm.add(rival);
      expected.add(TentativeLandmarks.expect(rival, filter.viewpoint()));
    }
    DataAssociation association = new DataAssociation(sights, firm, expected);
    List<RangeBearing> leftOver = new ArrayList<>(sights);
    for (int index = 0; index < mapped; index++) {
      Landmark landmark = firm.get(index);
      RangeBearing sight = association.sightOf(index);
      if (sight == null) {
        miss(
            landmark,
            observations.coverage(landmark.kind(), expected.get(index)),
            observations.time(),
            hidden);
      } else if (expected.get(index).bearingSigma() < bearingNoise + STEADY
          || (association.rivalry(index, mapped) < 0.001
              && expected.get(index).against(sight).likelihood() > 25 * LoopClosure.NEW_THINGS)) {
        correct(landmark, sight, filter, observations.time());
        leftOver.removeIf(other -> other == sight);
        if (association.rivalry(index, mapped) < 0.05) {
          count(landmark);
        }
      }
    }
    return leftOver;
  }

  private static void miss(
      Landmark landmark, double coverage, double time, Predicate<FieldPoint> hidden) {
    if (coverage > 0) {
      double weight = time - landmark.seenAt() > STALE_SECONDS ? LONG_UNSEEN : 1;
      landmark.setTally(
          landmark.tally() + coverage * weight * (hidden.test(landmark.position()) ? 0.2 : 1));
    }
  }

  /** Misses count towards the sensor's miss rate only once the thing has proved to be there. */
  private void count(Landmark landmark) {
    double memory = 0.995;
    hits = memory * hits + 1;
    misses = memory * misses + landmark.tally();
    landmark.setTally(0);
  }

  private void correct(Landmark landmark, RangeBearing sight, PoseFilter filter, double time) {
    Residual residual = expect(landmark, filter, time).against(sight);
    landmark.see(sight, residual, time);
    if (landmark.isInFilter()) {
      filter.correct(residual);
    } else {
      enter(landmark, filter, time);
    }
  }

  private void admit(Landmark newcomer, Observations observations, PoseFilter filter) {
    double time = observations.time();
    RangeBearing sight = newcomer.asSight(filter.viewpoint());
    List<Landmark> neighbours =
        landmarks.stream()
            .filter(one -> one.kind().equals(newcomer.kind()) && newcomer.overlaps(one))
            .filter(
                one ->
                    expect(one, filter, time).against(sight).surprise()
                        < GATES * PredictedSighting.GATE)
            .toList();
    boolean distinct = newcomer.wasSeenWith(neighbours);
    List<Landmark> strangers =
        landmarks.stream()
            .filter(one -> one.seenAt() < time && !(distinct && neighbours.contains(one)))
            .toList();
    LoopClosure.Answer answer =
        new LoopClosure(observations, strangers, tentative.all()).find(newcomer, filter);
    boolean decided = answer.clear() || newcomer.tally() >= PATIENCE;
    if (answer.landmark().isPresent()) {
      Landmark known = answer.landmark().get();
      known.setTally(0);
      if (decided) {
        tentative.all().remove(newcomer);
        Pose before = filter.pose();
        correct(known, sight, filter, time);
        tentative.shift(new PoseCorrection(before, filter.pose()));
      }
    } else if (decided) {
      Optional<Landmark> misplaced = misplaced(newcomer, strangers, filter);
      if (distinct || misplaced.isPresent() || newcomer.tally() >= PATIENCE) {
        tentative.all().remove(newcomer);
        add(newcomer, misplaced, filter);
      }
    }
  }

  /** A landmark that is missing from its place near a newcomer: it was nudged, or mapped badly. */
  private static Optional<Landmark> misplaced(
      Landmark newcomer, List<Landmark> strangers, PoseFilter filter) {
    RangeBearing sight = newcomer.asSight(filter.viewpoint());
    ToDoubleFunction<Landmark> surprise =
        old -> expect(old, filter, newcomer.seenAt()).against(sight).surprise();
    return strangers.stream()
        .filter(old -> old.kind().equals(newcomer.kind()) && old.tally() >= FADING)
        .min(Comparator.comparingDouble(surprise))
        .filter(old -> surprise.applyAsDouble(old) < GATES * PredictedSighting.GATE);
  }

  private void add(Landmark landmark, Optional<Landmark> replaced, PoseFilter filter) {
    replaced.ifPresent(old -> drop(old, filter));
    if (landmarks.size() == MOST_THINGS) {
      drop(Collections.min(landmarks, Comparator.comparingDouble(Landmark::seenAt)), filter);
    }
    replaced.ifPresentOrElse(landmark::succeed, () -> landmark.believe(nextId++));
    landmarks.add(landmark);
    enter(landmark, filter, landmark.seenAt());
  }

  private void drop(Landmark landmark, PoseFilter filter) {
    release(landmark, filter);
    landmarks.remove(landmark);
  }

  private void enter(Landmark landmark, PoseFilter filter, double time) {
    if (filter.isFull()) {
      landmarks.stream()
          .filter(one -> one.isInFilter() && time - one.seenAt() > STALE_SECONDS)
          .min(Comparator.comparingDouble(Landmark::seenAt))
          .ifPresent(stale -> release(stale, filter));
    }
    if (!filter.isFull()) {
      landmark.setSlot(filter.add(landmark.position(), landmark.error()));
    }
  }

  private void release(Landmark landmark, PoseFilter filter) {
    if (!landmark.isInFilter()) {
      return;
    }
    int slot = landmark.slot();
    landmark.moveTo(filter.point(slot));
    landmark.setSlot(PoseFilter.NO_SLOT);
    int moved = filter.remove(slot);
    landmarks.stream().filter(other -> other.slot() == moved).forEach(other -> other.setSlot(slot));
  }
}
