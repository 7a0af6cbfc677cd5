package dev.kickabout.agent.internal.tracking;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The competing hypotheses of the ball, likeliest first. What weight none of them holds stands for
 * "somewhere that we have not looked".
 */
final class BallHypotheses {
  private static final int MOST = 4;
  private static final double NEGLIGIBLE = 1e-7;

  /** The ball is gone once all hypotheses together are this unlikely. */
  private static final double GONE = 5e-3;

  /** Accounts this near are always merged, and these when there is no room for both. */
  private static final double SAME = 2;

  private static final double SIMILAR = 50;

  /**
   * A hypothesis that is not borne out within this many seconds of its last sighting is dropped.
   */
  private static final double GLIMPSE_SECONDS = 6;

  private final List<BallHypothesis> tracks = new ArrayList<>();
  private double elsewhere = 1;

  List<BallHypothesis> all() {
    return tracks;
  }

  double elsewhere() {
    return elsewhere;
  }

  void clear() {
    tracks.clear();
    elsewhere = 1;
  }

  /** Replaces all hypotheses by one, which is wrong with a chance. */
  void replace(BallHypothesis track, double chanceWrong) {
    tracks.clear();
    tracks.add(track);
    elsewhere = chanceWrong;
  }

  /** With this chance the ball was picked up and put anywhere. */
  void leak(double chance) {
    for (BallHypothesis track : tracks) {
      elsewhere += track.weight() * chance;
      track.weigh(1 - chance);
    }
  }

  /** Sorts, merges and drops hypotheses, and makes the weights chances again. */
  void tidy(double time) {
    List<BallHypothesis> all = new ArrayList<>(tracks);
    all.sort((one, other) -> Double.compare(other.weight(), one.weight()));
    double total = elsewhere;
    for (BallHypothesis track : all) {
      total += track.weight();
    }
    tracks.clear();
    elsewhere = Math.max(NEGLIGIBLE, elsewhere / total);
    for (BallHypothesis track : all) {
      track.weigh(1 / total);
      if (!track.isBorneOut() && time - track.seenAt() > GLIMPSE_SECONDS) {
        elsewhere += track.weight();
      } else if (track.weight() > NEGLIGIBLE) {
        keep(track);
      }
    }
    if (elsewhere > 1 - GONE) {
      clear();
    }
  }

  private void keep(BallHypothesis track) {
    BallHypothesis nearest = track;
    double least = Double.POSITIVE_INFINITY;
    boolean anyBorneOut = false;
    for (BallHypothesis better : tracks) {
      double distance = better.distanceTo(track);
      anyBorneOut |= better.isBorneOut();
      if (distance < least) {
        least = distance;
        nearest = better;
      }
    }
    boolean room = tracks.size() < MOST || (track.isBorneOut() && !anyBorneOut);
    if (least < (room ? SAME : SIMILAR)) {
      nearest.absorb(track);
    } else if (room) {
      tracks.add(track);
    }
  }

  /**
   * The likeliest hypothesis that is borne out, averaged with those that go on from the same
   * sighting.
   */
  @Nullable BallHypothesis belief() {
    BallHypothesis belief = null;

    for (BallHypothesis track : tracks) {
      if (belief == null && track.isBorneOut()) {
        belief = track.branch(1);
      } else if (belief != null && track.isBorneOut() && track.seenAt() == belief.seenAt()) {
        belief.absorb(track);
      }
    }
    return belief == null || belief.weight() < GONE / 10 ? null : belief;
  }
}
