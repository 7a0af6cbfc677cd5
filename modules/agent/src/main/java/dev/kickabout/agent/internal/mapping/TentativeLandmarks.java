package dev.kickabout.agent.internal.mapping;

import dev.kickabout.agent.internal.estimation.Observations;
import dev.kickabout.agent.internal.estimation.OdometryStep;
import dev.kickabout.agent.internal.estimation.PoseCorrection;
import dev.kickabout.agent.internal.estimation.PoseFilter;
import dev.kickabout.agent.internal.estimation.PredictedSighting;
import dev.kickabout.agent.internal.estimation.RangeBearing;
import dev.kickabout.agent.internal.estimation.Residual;
import dev.kickabout.agent.internal.estimation.SensorPose;
import dev.kickabout.game.geometry.Scalars;
import java.util.ArrayList;
import java.util.List;
import org.hipparchus.util.FastMath;

/**
 * Things that were seen but are not believed yet. They move with the pose, so they neither depend
 * on the map nor disturb it, and a false sighting fades here.
 */
public final class TentativeLandmarks {
  /** A first sighting counts 1, a later one a quarter of its log odds against being false. */
  private static final double MISS = 0.2;

  /** False sightings of one kind in a picture, for each metre of range and radian of bearing. */
  private static final double FALSE_THINGS = 0.005;

  private static final double BELIEVED = 3.7;
  private static final double FORGOTTEN_SECONDS = 10;
  private static final int MOST = 400;

  /** Odometry errs the same way for many strides, so their variances add up to too little. */
  private static final double BIAS_ALLOWANCE = 4;

  private final List<Landmark> all = new ArrayList<>();

  public List<Landmark> all() {
    return all;
  }

  public void move(OdometryStep stride, SensorPose after) {
    for (Landmark newcomer : all) {
      newcomer.blur(
          after
              .smear(newcomer.position(), stride.stepVariance(), stride.turnVariance())
              .times(BIAS_ALLOWANCE));
    }
  }

  public void shift(PoseCorrection shift) {
    all.forEach(newcomer -> newcomer.shift(shift));
  }

  void see(List<RangeBearing> sights, Observations observations, SensorPose from) {
    if (all.isEmpty() && sights.isEmpty()) {
      return;
    }
    List<PredictedSighting> expected = all.stream().map(one -> expect(one, from)).toList();
    DataAssociation association = new DataAssociation(sights, all, expected);
    for (int index = 0; index < all.size(); index++) {
      Landmark newcomer = all.get(index);
      RangeBearing sight = association.sightOf(index);
      if (sight != null) {
        take(newcomer, sight, expected.get(index), observations.time());
      } else {
        newcomer.setTally(
            newcomer.tally()
                - MISS * observations.chanceInView(newcomer.kind(), expected.get(index)));
      }
    }
    List<RangeBearing> fresh = association.leftOver();
    all.removeIf(one -> one.tally() <= 0 || observations.time() - one.seenAt() > FORGOTTEN_SECONDS);
    for (RangeBearing sight : fresh.subList(0, Math.min(fresh.size(), MOST - all.size()))) {
      Landmark newcomer = new Landmark(sight, from, observations.time());
      newcomer.setTally(1);
      all.add(newcomer);
    }
  }

  /** After the pose has drifted, any neighbour or false sighting would have fitted as well. */
  private static void take(
      Landmark newcomer, RangeBearing sight, PredictedSighting expected, double time) {
    Residual residual = expected.against(sight);
    double evidence = FastMath.log(residual.likelihood() / FALSE_THINGS) / 4;
    boolean drifted = expected.error().yy() > 3 * residual.acrossNoise() + 0.01;
    newcomer.see(sight, residual, time);
    newcomer.setTally(newcomer.tally() + Scalars.clamp(evidence, 0.3, 1.5));
    if (drifted) {
      newcomer.forgetCompany();
    }
  }

  static PredictedSighting expect(Landmark newcomer, SensorPose from) {
    return PredictedSighting.of(from, newcomer.position(), PoseFilter.NO_SLOT, newcomer.error());
  }

  /** Those seen more than once, whose sightings a neighbour on the map must not take. */
  List<Landmark> promising() {
    return all.stream().filter(one -> one.tally() > 1).toList();
  }

  /** Those seen often enough, and in this picture. */
  List<Landmark> ripe(double time) {
    return all.stream().filter(one -> one.tally() >= BELIEVED && one.seenAt() == time).toList();
  }
}
