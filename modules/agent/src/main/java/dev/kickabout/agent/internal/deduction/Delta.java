package dev.kickabout.agent.internal.deduction;

import dev.kickabout.agent.semantics.SemanticMap;
import dev.kickabout.game.sketch.Explanation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * The distance between the perceived map and a level's expected one. Play Everywhere leaves its
 * terms open; ours is a weighted sum. What is missing counts in full, while geometric error and
 * surplus each stay below 1, so that no amount of clutter takes a level away.
 */
public final class Delta {

  private static final List<String> COUNTS = List.of("no", "only one", "only two", "only three");

  private final LevelParameters weights;

  public Delta(LevelParameters weights) {
    this.weights = weights;
  }

  public Explanation.Fit of(SemanticMap map, ExpectedMap model) {
    List<String> wanted = model.elements().stream().map(ExpectedMap.Expected::concept).toList();
    List<String> reasons = new ArrayList<>();
    int unmatched = shortfall(map, wanted, reasons);
    int differing = shortfall(map, model.deduced(), reasons);
    int surplus =
        Math.max(
            0,
            map.elements().size()
                - (wanted.size() - unmatched)
                - (model.deduced().size() - differing));
    double delta =
        weights.geometryFactor() * RigidFit.error(model.elements(), map)
            + weights.unmatchedFactor() * unmatched
            + weights.predicatesFactor() * differing
            + weights.surplusFactor() * surplus / (surplus + 1);
    double limit = model.limit().orElse(weights.limitFactor());
    String refusal = reasons.isEmpty() ? "things do not lie as the level expects" : reasons.get(0);
    return new Explanation.Fit(model.level(), delta, limit, delta <= limit ? "" : refusal);
  }

  private static int shortfall(SemanticMap map, List<String> wanted, List<String> reasons) {
    int missing = 0;
    for (String concept : new LinkedHashSet<>(wanted)) {
      int have = map.count(concept);
      int lack = Collections.frequency(wanted, concept) - have;
      if (lack > 0) {
        missing += lack;
        reasons.add(
            (have < COUNTS.size() ? COUNTS.get(have) : "only " + have)
                + " "
                + concept
                + (have > 1 ? "s" : ""));
      }
    }
    return missing;
  }
}
