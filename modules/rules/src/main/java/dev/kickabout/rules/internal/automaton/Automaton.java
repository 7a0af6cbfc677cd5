package dev.kickabout.rules.internal.automaton;

import dev.kickabout.rules.event.PlayEvent;
import dev.kickabout.rules.event.Step;
import dev.kickabout.rules.zone.State;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One rule, ready to be stepped. It is immutable: the caller keeps its memory, as some cells of an
 * array from an offset on.
 */
public final class Automaton {
  private static final PlayEvent[] EVENTS = PlayEvent.values();
  private static final int NO_CELL = -1;
  private static final BitSet NONE = new BitSet(0);

  private final RuleGate[] gates;
  private final int[] cellOfGate;
  private final List<Cell> cells = new ArrayList<>();
  private final Conjunct[] conjuncts;
  private final int[] timers;
  private final Mentions mentions;

  /** The events that can change its past or its verdict. */
  private final int heeded;

  /**
   * A part of the rule that is judged apart.
   *
   * @param cell remembers that it was false at the last step, if it can be so without an event
   */
  private record Conjunct(int gate, int cell, boolean namesPlayers) {}

  /** A cell of memory, whose values run from 0 to its ceiling. */
  public record Cell(Use use, int ceiling) {}

  /** What a cell remembers. */
  public enum Use {
    /** A bit or a count of a temporal subformula. */
    PAST,
    /** The milliseconds since a subformula held. At its ceiling it has run out. */
    TIMER,
    /** That a conjunct was false at the last step. */
    BREACH
  }

  Automaton(List<RuleGate> circuit, List<Integer> outputs, int teamSize) {
    gates = circuit.toArray(RuleGate[]::new);
    mentions = new Mentions(circuit, outputs, teamSize);
    timers =
        IntStream.range(0, gates.length)
            .filter(at -> gates[at].op() == RuleGate.Op.WITHIN)
            .toArray();
    cellOfGate = new int[gates.length];
    BitSet players = new BitSet();
    BitSet trueInQuiet = new BitSet();
    BitSet falseInQuiet = new BitSet();
    for (int at = 0; at < gates.length; at++) {
      RuleGate gate = gates[at];
      cellOfGate[at] =
          gate.remembers()
              ? newCell(gate.ceiling(), gate.op() == RuleGate.Op.WITHIN ? Use.TIMER : Use.PAST)
              : NO_CELL;
      players.set(
          at,
          (gate.op() == RuleGate.Op.IN && gate.first() != State.BALL)
              || (gate.operands() > 0 && players.get(gate.first()))
              || (gate.operands() > 1 && players.get(gate.second())));
      settleInQuiet(at, trueInQuiet, falseInQuiet);
    }
    conjuncts =
        outputs.stream()
            .map(
                gate ->
                    new Conjunct(
                        gate,
                        trueInQuiet.get(gate) ? NO_CELL : newCell(1, Use.BREACH),
                        players.get(gate)))
            .toArray(Conjunct[]::new);
    int named =
        Stream.of(EVENTS).filter(mentions::names).mapToInt(event -> Step.of(event).mask()).sum();
    boolean forgetful = cells.stream().allMatch(cell -> cell.use() == Use.BREACH);
    heeded = forgetful && (named == 0 || cells.isEmpty()) ? named : -1;
  }

  private int newCell(int ceiling, Use use) {
    cells.add(new Cell(use, ceiling));
    return cells.size() - 1;
  }

  /** Notes what a gate is sure to be at a step without events, whatever the state and the past. */
  private void settleInQuiet(int at, BitSet sureTrue, BitSet sureFalse) {
    RuleGate gate = gates[at];
    switch (gate.op()) {
      case TRUE -> sureTrue.set(at);
      case EVENT -> sureFalse.set(at);
      case NOT -> {
        sureTrue.set(at, sureFalse.get(gate.first()));
        sureFalse.set(at, sureTrue.get(gate.first()));
      }
      case AND -> {
        sureTrue.set(at, sureTrue.get(gate.first()) && sureTrue.get(gate.second()));
        sureFalse.set(at, sureFalse.get(gate.first()) || sureFalse.get(gate.second()));
      }
      default -> {}
    }
  }

  public List<Cell> cells() {
    return Collections.unmodifiableList(cells);
  }

  public Mentions mentions() {
    return mentions;
  }

  public boolean hasTimers() {
    return timers.length > 0;
  }

  /** Sets the memory of a match that has not begun. */
  public void clear(int[] memory, int offset) {
    for (int cell = 0; cell < cells.size(); cell++) {
      memory[offset + cell] = cells.get(cell).use() == Use.TIMER ? cells.get(cell).ceiling() : 0;
    }
  }

  /**
   * Takes a step, and says whether it is a breach: some conjunct is false, and has not merely
   * stayed so.
   */
  public boolean step(int[] memory, int offset, Step step, State before, State after) {
    if (step.mask() != 0 && (step.mask() & heeded) == 0) {
      return false;
    }
    BitSet standing = standing(memory, offset, before);
    return judge(memory, offset, evaluate(memory, offset, step, after, true), after, standing);
  }

  /** Lets time pass. A timer that runs out makes a step, and this says whether that is a breach. */
  public boolean elapse(int[] memory, int offset, int milliseconds, State state) {
    boolean[] values = evaluate(memory, offset, Step.QUIET, state, false);
    BitSet standing = standing(memory, offset, values);
    boolean ranOut = false;
    for (int timer : timers) {
      int cell = offset + cellOfGate[timer];
      int ceiling = gates[timer].ceiling();
      int age =
          values[gates[timer].first()]
              ? 0
              : (int) Math.min(ceiling, (long) memory[cell] + milliseconds);
      ranOut |= age == ceiling && memory[cell] < ceiling;
      memory[cell] = age;
    }
    return ranOut
        && judge(
            memory, offset, evaluate(memory, offset, Step.QUIET, state, true), state, standing);
  }

  /** How many conjuncts would be false at a step without events. */
  public int faults(int[] memory, int offset, State state) {
    if (cells.isEmpty() || cells.get(cells.size() - 1).use() != Use.BREACH) {
      return 0;
    }
    boolean[] values = evaluate(memory, offset, Step.QUIET, state, false);
    int faults = 0;
    for (Conjunct conjunct : conjuncts) {
      faults += isFalse(conjunct, values, state) ? 1 : 0;
    }
    return faults;
  }

  private BitSet standing(int[] memory, int offset, State state) {
    for (Conjunct conjunct : conjuncts) {
      if (conjunct.cell() != NO_CELL && memory[offset + conjunct.cell()] != 0) {
        return standing(memory, offset, evaluate(memory, offset, Step.QUIET, state, false));
      }
    }
    return NONE;
  }

  /** The conjuncts that were false at the last step, and would be so again if nothing happened. */
  private BitSet standing(int[] memory, int offset, boolean[] inQuiet) {
    BitSet standing = new BitSet(0);
    for (int index = 0; index < conjuncts.length; index++) {
      Conjunct conjunct = conjuncts[index];
      if (conjunct.cell() != NO_CELL
          && memory[offset + conjunct.cell()] != 0
          && !inQuiet[conjunct.gate()]) {
        standing.set(index);
      }
    }
    return standing;
  }

  private boolean judge(int[] memory, int offset, boolean[] values, State state, BitSet standing) {
    boolean breach = false;
    for (int index = 0; index < conjuncts.length; index++) {
      Conjunct conjunct = conjuncts[index];
      boolean fails = isFalse(conjunct, values, state);
      breach |= fails && !standing.get(index);
      if (conjunct.cell() != NO_CELL) {
        memory[offset + conjunct.cell()] = fails ? 1 : 0;
      }
    }
    return breach;
  }

  private static boolean isFalse(Conjunct conjunct, boolean[] values, State state) {
    return !values[conjunct.gate()] && (state.playersJudged() || !conjunct.namesPlayers());
  }

  private boolean[] evaluate(int[] memory, int offset, Step step, State state, boolean remember) {
    boolean[] values = new boolean[gates.length];
    for (int at = 0; at < gates.length; at++) {
      RuleGate gate = gates[at];
      if (cellOfGate[at] == NO_CELL) {
        values[at] = present(gate, values, step, state);
        continue;
      }
      int cell = offset + cellOfGate[at];
      int next = next(gate, values, memory[cell]);
      values[at] =
          switch (gate.op()) {
            case YESTERDAY -> memory[cell] != 0;
            case SINCE -> next != 0;
            case COUNT -> next >= gate.least() && next <= gate.most();
            default -> next <= gate.least();
          };
      if (remember) {
        memory[cell] = next;
      }
    }
    return values;
  }

  private static boolean present(RuleGate gate, boolean[] values, Step step, State state) {
    return switch (gate.op()) {
      case NOT -> !values[gate.first()];
      case AND -> values[gate.first()] && values[gate.second()];
      case EVENT ->
          step.has(EVENTS[gate.first()])
              && (gate.least() >> step.toucher() & gate.most() >> step.passer() & 1) != 0;
      case IN -> (state.zonesOf(gate.first()) >> gate.second() & 1) != 0;
      case LEAD -> state.lead() == gate.first();
      default -> true;
    };
  }

  private static int next(RuleGate gate, boolean[] values, int held) {
    boolean first = values[gate.first()];
    return switch (gate.op()) {
      case YESTERDAY -> first ? 1 : 0;
      case SINCE -> values[gate.second()] || (first && held != 0) ? 1 : 0;
      case COUNT -> Math.min(gate.ceiling(), (values[gate.second()] ? 0 : held) + (first ? 1 : 0));
      default -> first ? 0 : held;
    };
  }
}
