package dev.kickabout.match;

import dev.kickabout.game.sketch.Explanation;
import dev.kickabout.rules.RuleRecord;
import java.util.List;

/**
 * How a match ended. All but the score describes the first of our players.
 *
 * @param levels each level that it took, from the one that it started at
 * @param fits how well each level fitted at the end
 * @param goal the formula that it last had; empty if it has none at its last level
 * @param achieved whether we broke no rule and, judged on the truth, won the match, scored a point
 *     of the rules' own, or else met the last level's goal in some episode
 * @param seconds played, by the referee's clock
 * @param faults of the playbooks' own classes, each once
 * @param rules how each of our rules fared
 * @param theirRules the same for the other team
 */
public record Outcome(
    List<LevelChange> levels,
    List<Explanation.Fit> fits,
    String goal,
    boolean achieved,
    int ours,
    int theirs,
    double seconds,
    List<String> faults,
    List<RuleRecord> rules,
    List<RuleRecord> theirRules) {
  /** A level, and the time from which it held. */
  public record LevelChange(double time, String level) {}

  public String level() {
    return levels.get(levels.size() - 1).level();
  }
}
