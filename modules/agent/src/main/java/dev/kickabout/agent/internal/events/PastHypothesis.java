package dev.kickabout.agent.internal.events;

import dev.kickabout.rules.Monitor;
import dev.kickabout.rules.RuleSet;
import dev.kickabout.rules.event.Contact;
import dev.kickabout.rules.event.PlayEvent;
import dev.kickabout.rules.event.Possession;
import dev.kickabout.rules.event.Step;
import dev.kickabout.rules.zone.State;
import dev.kickabout.rules.zone.Terrain;

/**
 * One hypothesis of the match so far: a past that the player thinks possible.
 *
 * @param weight its chance
 * @param passedAt the time of its last pass
 */
public record PastHypothesis(Monitor past, Possession possession, double weight, double passedAt) {
  /** Timers that differ by less than this, in milliseconds, tell no two hypotheses apart. */
  private static final int SAME_MILLISECONDS = 500;

  /** A copy whose past may be changed. */
  public PastHypothesis fork(double share) {
    return new PastHypothesis(past.copy(), possession, weight * share, passedAt);
  }

  /** Changes this hypothesis's past, so it is for forks only. */
  public PastHypothesis touched(Contact contact, double time, RuleSet rules, Terrain terrain) {
    past.observe(rules.placed(past.state(), State.BALL, contact.at(), terrain));
    Step step = possession.eventsOf(contact, terrain);
    past.happen(step);
    return new PastHypothesis(
        past, Possession.after(contact), weight, step.has(PlayEvent.PASS) ? time : passedAt);
  }

  /** Changes this hypothesis's past, so it is for forks only. */
  public PastHypothesis called(PlayEvent call) {
    past.happen(Step.of(call));
    return call == PlayEvent.RESTART
        ? new PastHypothesis(past, possession.afterRestart(), weight, passedAt)
        : this;
  }

  PastHypothesis carriedInto(RuleSet others, State now) {
    return new PastHypothesis(
        past.carriedInto(others, now, possession.restarted()), possession, weight, passedAt);
  }

  PastHypothesis weighing(double changed) {
    return new PastHypothesis(past, possession, changed, passedAt);
  }

  boolean agreesWith(PastHypothesis other, RuleSet rules) {
    if (possession.last().team() != other.possession.last().team()
        || possession.holder() != other.possession.holder()
        || possession.restarted() != other.possession.restarted()) {
      return false;
    }
    for (int cell = 0; cell < rules.cellCount(); cell++) {
      int apart = Math.abs(past.cell(cell) - other.past.cell(cell));
      if (apart > (rules.isTimer(cell) ? SAME_MILLISECONDS : 0)) {
        return false;
      }
    }
    return true;
  }
}
