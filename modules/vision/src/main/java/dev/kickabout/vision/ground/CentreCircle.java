package dev.kickabout.vision.ground;

import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** A centre circle that is seen. */
record CentreCircle(Vector centre, double radius, List<WhitePatch> dabs) {
  /** How many times wider or narrower than a known circle one may be seen. */
  private static final double TOLERANCE = 1.38;

  private static final int TRIES = 120;
  private static final int SECTORS = 36;

  /** Two short lines at a corner cover up to about 12 sectors of a circle. */
  private static final int LEAST_SECTORS = 15;

  private static final double LEAST_SHARE_OF_NEARBY = 0.7;

  static Optional<CentreCircle> best(
      List<WhitePatch> dabs, List<Double> radii, RandomGenerator chance) {
    Optional<CentreCircle> best = Optional.empty();
    for (int trial = 0; trial < TRIES && dabs.size() >= 2 * LEAST_SECTORS; trial++) {
      List<WhitePatch> three = chance.ints(3, 0, dabs.size()).mapToObj(dabs::get).toList();
      int toBeat = best.map(ring -> ring.dabs.size()).orElse(0);
      Optional<CentreCircle> better =
          fitted(three, dabs, radii).filter(ring -> ring.dabs.size() > toBeat);
      best = better.isPresent() ? better : best;
    }
    return best.flatMap(ring -> fitted(ring.dabs, dabs, radii))
        .flatMap(ring -> fitted(ring.dabs, dabs, radii))
        .filter(ring -> ring.sectors() >= LEAST_SECTORS && ring.standsClear(dabs));
  }

  /** The least-squares circle through some dabs (Kåsa 1976), with those of {@code all} on it. */
  private static Optional<CentreCircle> fitted(
      List<WhitePatch> some, List<WhitePatch> all, List<Double> radii) {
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
    if (radii.stream()
        .noneMatch(known -> radius > known / TOLERANCE && radius < known * TOLERANCE)) {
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
