package dev.kickabout.agent.internal.deduction;

import dev.kickabout.agent.semantics.SemanticMap;
import dev.kickabout.game.sketch.Explanation;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Picks the richest level that fits, and changes its mind only on lasting evidence. */
public final class LevelChoice {

  /** The level in force may pass its limit by this share. */
  private static final double LOYALTY = 0.1;

  private final List<ExpectedMap> levels;
  private final Supplier<LevelParameters> parameters;
  private List<Explanation.Fit> fits = List.of();
  private @Nullable SemanticMap measured;
  private int current;
  private int leaning;
  private double leaningSince;

  /** Chooses among levels that are listed poorest first. */
  public LevelChoice(List<ExpectedMap> levels, Supplier<LevelParameters> parameters) {
    this.levels = levels;
    this.parameters = parameters;
  }

  /** The index of the level to play at. */
  public int choose(SemanticMap map, double time) {
    int best = richest(map);
    if (Integer.signum(best - current) != leaning) {
      leaning = Integer.signum(best - current);
      leaningSince = time;
    }
    if (leaning != 0
        && time - leaningSince
            >= (leaning > 0 ? parameters.get().riseSeconds() : parameters.get().fallSeconds())) {
      current = best;
      leaning = 0;
    }
    return current;
  }

  /** The index of the richest level that fits at this moment; the poorest if none does. */
  public int richest(SemanticMap map) {
    List<Explanation.Fit> all = fits(map);
    for (int index = all.size() - 1; index > 0; index--) {
      if (all.get(index).delta() <= all.get(index).limit() * (index == current ? 1 + LOYALTY : 1)) {
        return index;
      }
    }
    return 0;
  }

  public List<Explanation.Fit> fits(SemanticMap map) {
    if (map != measured) {
      Delta delta = new Delta(parameters.get());
      fits = levels.stream().map(level -> delta.of(map, level)).toList();
      measured = map;
    }
    return fits;
  }
}
