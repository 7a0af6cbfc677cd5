package dev.kickabout.vision.ground;

import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** A centre circle, of any size that a humanoid league's pitch has. */
record CentreCircle(Vector centre, double radius, List<WhitePatch> dabs) {
  private static final double LEAST_RADIUS = 0.55;
  private static final double MOST_RADIUS = 1.05;
  private static final int TRIES = 120;
  private static final int SECTORS = 36;

  /** Two short lines at a corner cover up to about 12 sectors of a circle. */
  private static final int LEAST_SECTORS = 15;

  private static final double LEAST_SHARE_OF_NEARBY = 0.7;

  static Optional<CentreCircle> best(List<WhitePatch> dabs, RandomGenerator chance) {
    Optional<CentreCircle> best = Optional.empty();
    for (int trial = 0; trial < TRIES && dabs.size() >= 2 * LEAST_SECTORS; trial++) {
      List<WhitePatch> three = chance.ints(3, 0, dabs.size()).mapToObj(dabs::get).toList();
      int toBeat = best.map(ring -> ring.dabs.size()).orElse(0);
      Optional<CentreCircle> better = fitted(three, dabs).filter(ring -> ring.dabs.size() > toBeat);
      best = better.isPresent() ? better : best;
    }
    return best.flatMap(ring -> fitted(ring.dabs, dabs))
        .flatMap(ring -> fitted(ring.dabs, dabs))
        .filter(ring -> ring.sectors() >= LEAST_SECTORS && ring.standsClear(dabs));
  }

  /** The least-squares circle through some dabs (Kåsa 1976), with those of {@code all} on it. */
  private static Optional<CentreCircle> fitted(List<WhitePatch> some, List<WhitePatch> all) {
    Vector mean = WhitePatch.middleOf(some);
    Covariance scatter = Covariance.ZERO;
    Vector pull = Vector.ZERO;
    for (WhitePatch patch : some) {
      Vector offset = patch.at().minus(mean);
      scatter =
          scatter.plus(
              new Covariance(
                  offset.x() * offset.x(), offset.x() * offset.y(), offset.y() * offset.y()));
      pull = pull.plus(offset.times(offset.dot(offset) / 2));
    }
    Vector shift = scatter.inverse().times(pull);
    double radius = Math.sqrt(shift.dot(shift) + (scatter.xx() + scatter.yy()) / some.size());
    if (!(radius > LEAST_RADIUS && radius < MOST_RADIUS)) {
      return Optional.empty();
    }
    Vector centre = mean.plus(shift);
    List<WhitePatch> on = new ArrayList<>();
    for (WhitePatch patch : all) {
      Vector spoke = patch.at().minus(centre);
      if (Math.abs(spoke.length() - radius) < patch.slack(spoke.withLength(1))) {
        on.add(patch);
      }
    }
    return Optional.of(new CentreCircle(centre, radius, on));
  }

  private long sectors() {
    return dabs.stream()
        .mapToLong(
            patch ->
                (long) Math.floor(patch.at().minus(centre).direction() * SECTORS / (2 * Math.PI)))
        .distinct()
        .count();
  }

  /** Straight lines that only touch a circle run on beside it. */
  private boolean standsClear(List<WhitePatch> all) {
    long nearby =
        all.stream()
            .filter(patch -> Math.abs(patch.at().minus(centre).length() - radius) < 0.3)
            .count();
    return dabs.size() > LEAST_SHARE_OF_NEARBY * nearby;
  }
}
