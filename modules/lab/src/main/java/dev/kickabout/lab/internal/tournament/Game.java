package dev.kickabout.lab.internal.tournament;

import dev.kickabout.lab.internal.trial.Result;
import dev.kickabout.lab.internal.trial.RuleTotal;
import dev.kickabout.lab.internal.trial.Trial;
import java.util.List;

/**
 * A match that was played; the sides are indices into the tournament's teams, whose names may
 * repeat.
 */
public record Game(int home, int away, Trial trial, Result result) {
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
