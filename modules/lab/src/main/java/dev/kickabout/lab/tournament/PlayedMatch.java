package dev.kickabout.lab.tournament;

import dev.kickabout.lab.trial.RuleTotal;
import dev.kickabout.lab.trial.Trial;
import dev.kickabout.lab.trial.TrialResult;
import java.util.List;

/**
 * A match that was played; the sides are indices into the tournament's teams, whose names may
 * repeat.
 */
public record PlayedMatch(int home, int away, Trial trial, TrialResult result) {
  boolean countsFor(int team) {
    return result.counts() && (team == home || team == away);
  }

  List<RuleTotal> rules(int team) {
    return team == home ? result.homeRules() : result.awayRules();
  }

  int goals(int team) {
    return team == home ? result.home() : result.away();
  }

  /** By how many goals a team won; 0 in a match that does not count. */
  int lead(int team) {
    return countsFor(team) ? 2 * goals(team) - result.home() - result.away() : 0;
  }
}
