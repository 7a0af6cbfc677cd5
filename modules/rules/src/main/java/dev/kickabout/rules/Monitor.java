package dev.kickabout.rules;

import dev.kickabout.rules.event.PlayEvent;
import dev.kickabout.rules.event.Step;
import dev.kickabout.rules.internal.automaton.Automaton;
import dev.kickabout.rules.zone.State;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The rules' past, and the breaches of what it is told. Nothing clears the past but the formulas
 * themselves. To try out what something would bring, tell it to a {@link #copy}.
 */
public final class Monitor {
  private final RuleSet rules;
  private final int[] memory;
  private final BitSet broken = new BitSet(0);
  private State state;

  /** Takes the first step of a match. */
  public Monitor(RuleSet rules, State first) {
    this(rules, new int[rules.cellCount()], first);
    for (int rule = 0; rule < rules.size(); rule++) {
      rules.automaton(rule).clear(memory, rules.offset(rule));
    }
    happen(Step.QUIET);
  }

  private Monitor(RuleSet rules, int[] memory, State state) {
    this.rules = rules;
    this.memory = memory;
    this.state = state;
  }

  static Monitor remembering(RuleSet rules, int[] memory, State state) {
    return new Monitor(rules, memory.clone(), state);
  }

  /** The same past, with no breach noted. */
  public Monitor copy() {
    return remembering(rules, memory, state);
  }

  /**
   * This past under other rules. A rule that stays keeps its past, and that of a new one begins
   * now.
   *
   * @param now the present state, in the zones of the other rules
   * @param restarted whether the referee has placed the ball, and nobody has played it yet
   */
  public Monitor carriedInto(RuleSet others, State now, boolean restarted) {
    Monitor carried = new Monitor(others, now);
    if (restarted) {
      carried.happen(Step.of(PlayEvent.RESTART));
    }
    Map<List<String>, Integer> offsets = new HashMap<>();
    for (int rule = 0; rule < rules.size(); rule++) {
      offsets.put(rules.identity(rule), rules.offset(rule));
    }
    for (int rule = 0; rule < others.size(); rule++) {
      Integer offset = offsets.get(others.identity(rule));
      if (offset != null) {
        System.arraycopy(
            memory,
            offset,
            carried.memory,
            others.offset(rule),
            others.automaton(rule).cells().size());
      }
    }
    return carried.copy();
  }

  public void happen(Step step) {
    for (int rule = 0; rule < rules.size(); rule++) {
      note(rule, rules.automaton(rule).step(memory, rules.offset(rule), step, state, state));
    }
  }

  /** Makes a step for each rule that names a state which has changed. */
  public void observe(State now) {
    for (int rule = 0; rule < rules.size() && !now.equals(state); rule++) {
      if (rules.mentions(rule).differ(state, now)) {
        note(rule, rules.automaton(rule).step(memory, rules.offset(rule), Step.QUIET, state, now));
      }
    }
    state = now;
  }

  /** Makes a step for each rule with a time that runs out meanwhile. */
  public void elapse(double seconds) {
    int milliseconds = (int) Math.rint(1000 * seconds);
    for (int rule = 0; rule < rules.size() && milliseconds > 0; rule++) {
      Automaton automaton = rules.automaton(rule);
      if (automaton.hasTimers()) {
        note(rule, automaton.elapse(memory, rules.offset(rule), milliseconds, state));
      }
    }
  }

  private void note(int rule, boolean breach) {
    if (breach) {
      broken.set(rule);
    }
  }

  /**
   * The numbers of the rules that were broken since the last call, and of a point that was scored.
   */
  public BitSet takeBroken() {
    BitSet taken = (BitSet) broken.clone();
    broken.clear();
    return taken;
  }

  /** How many parts of some rules would be false in a state, if nothing else happened. */
  public int faults(State tried, BitSet among) {
    int faults = 0;
    for (int rule = among.nextSetBit(0); rule >= 0; rule = among.nextSetBit(rule + 1)) {
      faults += rules.automaton(rule).faults(memory, rules.offset(rule), tried);
    }
    return faults;
  }

  /** Whether a rule is false, and stays so until something happens. */
  boolean isFalse(int rule) {
    return rules.automaton(rule).faults(memory, rules.offset(rule), state) > 0;
  }

  /** The rules with a time in them that are false, and stay so until something happens. */
  public BitSet overdue() {
    BitSet overdue = new BitSet();
    for (int rule = 0; rule < rules.size(); rule++) {
      overdue.set(rule, rules.automaton(rule).hasTimers() && isFalse(rule));
    }
    return overdue;
  }

  public State state() {
    return state;
  }

  /** A cell of the past: a bit, a count, or the milliseconds since something held. */
  public int cell(int cell) {
    return memory[cell];
  }

  /** Takes somebody's word for a cell. */
  public void setCell(int cell, int value) {
    memory[cell] = value;
  }
}
