package dev.kickabout.agent.internal.mapping;

import dev.kickabout.agent.internal.estimation.PredictedSighting;
import dev.kickabout.agent.internal.estimation.RangeBearing;
import dev.kickabout.agent.internal.estimation.Residual;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Decides which sight shows which landmark: each at most once, and the likeliest pairs first. */
final class DataAssociation {
  private final List<RangeBearing> sights;
  private final List<Landmark> landmarks;
  private final double[][] likelihood;
  private final int[] sightOf;
  private final int[] landmarkOf;

  private record Pair(int landmark, int sight, double likelihood) {}

  DataAssociation(
      List<RangeBearing> sights, List<Landmark> landmarks, List<PredictedSighting> expected) {
    this.sights = sights;
    this.landmarks = landmarks;
    likelihood = new double[landmarks.size()][sights.size()];
    sightOf = new int[landmarks.size()];
    landmarkOf = new int[sights.size()];
    Arrays.fill(sightOf, -1);
    Arrays.fill(landmarkOf, -1);
    List<Pair> pairs = possiblePairs(expected);
    pairs.sort(Comparator.comparingDouble(pair -> -pair.likelihood()));
    for (Pair pair : pairs) {
      if (sightOf[pair.landmark()] < 0 && landmarkOf[pair.sight()] < 0) {
        join(pair.landmark(), pair.sight());
      }
    }
    pairs.forEach(this::swapIfBetter);
  }

  private List<Pair> possiblePairs(List<PredictedSighting> expected) {
    List<Pair> pairs = new ArrayList<>();
    for (int landmark = 0; landmark < landmarks.size(); landmark++) {
      for (int sight = 0; sight < sights.size(); sight++) {
        if (sights.get(sight).kind().equals(landmarks.get(landmark).kind())) {
          Residual residual = expected.get(landmark).match(sights.get(sight));
          if (residual != null) {
            likelihood[landmark][sight] = residual.likelihood();
            pairs.add(new Pair(landmark, sight, likelihood[landmark][sight]));
          }
        }
      }
    }
    return pairs;
  }

  /** The likeliest pair may have left two neighbours crossed, or one of them out. */
  private void swapIfBetter(Pair pair) {
    int rival = landmarkOf[pair.sight()];
    if (rival < 0 || rival == pair.landmark()) {
      return;
    }
    int own = sightOf[pair.landmark()];
    for (int other = 0; other < sights.size(); other++) {
      boolean open = own < 0 ? landmarkOf[other] < 0 : other == own;
      double before =
          own < 0 ? 0 : likelihood[pair.landmark()][own] * likelihood[rival][pair.sight()];
      if (open && pair.likelihood() * likelihood[rival][other] > before) {
        join(pair.landmark(), pair.sight());
        join(rival, other);
        return;
      }
    }
  }

  private void join(int landmark, int sight) {
    sightOf[landmark] = sight;
    landmarkOf[sight] = landmark;
  }

  @Nullable RangeBearing sightOf(int landmark) {
    return sightOf[landmark] < 0 ? null : sights.get(sightOf[landmark]);
  }

  /** The best odds that its sight shows one of the first so many landmarks, which got none. */
  double rivalry(int landmark, int rivals) {
    int sight = sightOf[landmark];
    double best = 0;
    for (int other = 0; other < rivals; other++) {
      if (sightOf[other] < 0) {
        best = Math.max(best, likelihood[other][sight]);
      }
    }
    return best / likelihood[landmark][sight];
  }

  List<RangeBearing> leftOver() {
    return IntStream.range(0, sights.size())
        .filter(sight -> landmarkOf[sight] < 0)
        .mapToObj(sights::get)
        .toList();
  }
}
