package dev.kickabout.planner.internal.search;

import dev.kickabout.planner.internal.Budget;
import dev.kickabout.planner.internal.Ints;
import dev.kickabout.planner.internal.task.Bits;
import java.util.Arrays;
import java.util.BitSet;

/** Finds a few literals of a state that alone put the goal out of reach, even without deletes. */
final class DeadEndCore {
  /** A true atom replaces the false ones that it excludes if they are at least so many. */
  private static final int FEWEST_COVERED = 3;

  private final RelaxedGraph graph;
  private final Mutexes mutexes;
  private final Budget budget;
  private final long[] state;
  private final boolean[] reached;
  private final int[] missing;
  private final BitSet excluded = new BitSet();

  /** The planner must just have failed to reach the goal from the state. */
  DeadEndCore(
      RelaxedGraph graph, RelaxedPlanner failed, Mutexes mutexes, long[] state, Budget budget) {
    this.graph = graph;
    this.mutexes = mutexes;
    this.budget = budget;
    this.state = state;
    reached = new boolean[graph.facts];
    for (int fact = 0; fact < graph.facts; fact++) {
      reached[fact] = failed.reached(fact);
    }
    missing = new int[graph.rules];
    for (int rule = 0; rule < graph.rules; rule++) {
      missing[rule] = failed.missing(rule);
    }
    for (int atom = Bits.next(state, 0); atom >= 0; atom = Bits.next(state, atom + 1)) {
      mutexes.addExcluded(atom, excluded);
    }
  }

  /** The sorted literals. Every reachable state in which they hold is a dead end. */
  int[] literals() {
    // What a true atom excludes is kept for now: one literal, such as a place, covers it all.
    for (int i = 0; i < graph.seeds.size(); i++) {
      int literal = graph.seeds.get(i);
      if (!reached[literal] && !isExcluded(literal)) {
        grantIfHarmless(literal);
      }
    }
    boolean[] blamed = blame();
    Ints core = new Ints();
    BitSet uncovered = new BitSet();
    for (int i = 0; i < graph.seeds.size(); i++) {
      int literal = graph.seeds.get(i);
      if (blamed[literal] && isExcluded(literal)) {
        uncovered.set(Bits.variable(literal));
      } else if (blamed[literal]) {
        core.add(Bits.not(literal));
      }
    }
    cover(uncovered, core);
    return core.toSet();
  }

  private boolean isExcluded(int fact) {
    return Bits.isPositive(fact) && excluded.get(Bits.variable(fact));
  }

  /** Counts a fact as reached, with all that follows, unless the goal would follow. */
  private void grantIfHarmless(int granted) {
    Ints trail = new Ints();
    trail.add(granted);
    reached[granted] = true;
    int done = 0;
    for (; done < trail.size() && !reached[graph.goal]; done++) {
      int fact = trail.get(done);
      budget.spend(4 + graph.useCounts[fact]);
      for (int i = 0; i < graph.useCounts[fact]; i++) {
        if (--missing[graph.uses[fact][i]] == 0) {
          fire(graph.uses[fact][i], trail);
        }
      }
    }
    if (reached[graph.goal]) {
      for (int at = 0; at < trail.size(); at++) {
        int fact = trail.get(at);
        reached[fact] = false;
        for (int i = 0; at < done && i < graph.useCounts[fact]; i++) {
          missing[graph.uses[fact][i]]++;
        }
      }
    }
  }

  private void fire(int rule, Ints trail) {
    for (int at = graph.firstConclusions.get(rule);
        at < graph.firstConclusions.get(rule + 1);
        at++) {
      int fact = graph.conclusions.get(at);
      if (!reached[fact]) {
        reached[fact] = true;
        trail.add(fact);
      }
    }
  }

  /** Marks the goal, and one unreached premise of every rule that could reach a marked fact. */
  private boolean[] blame() {
    int[] last = new int[graph.facts];
    Arrays.fill(last, -1);
    Ints rules = new Ints();
    Ints previous = new Ints();
    budget.spend(4 * graph.rules);
    for (int rule = 0; rule < graph.rules; rule++) {
      for (int at = graph.firstConclusions.get(rule);
          at < graph.firstConclusions.get(rule + 1);
          at++) {
        int fact = graph.conclusions.get(at);
        if (!reached[fact]) {
          previous.add(last[fact]);
          last[fact] = rules.size();
          rules.add(rule);
        }
      }
    }
    boolean[] blamed = new boolean[graph.facts];
    blamed[graph.goal] = true;
    Ints open = new Ints();
    open.add(graph.goal);
    while (!open.isEmpty()) {
      for (int link = last[open.pop()]; link >= 0; link = previous.get(link)) {
        int culprit = culprit(graph.premises[rules.get(link)], blamed);
        if (!blamed[culprit]) {
          blamed[culprit] = true;
          open.add(culprit);
        }
      }
    }
    return blamed;
  }

  private int culprit(int[] premises, boolean[] blamed) {
    int culprit = -1;
    for (int fact : premises) {
      if (blamed[fact]) {
        return fact;
      }
      if (!reached[fact] && (culprit < 0 || weight(fact) > weight(culprit))) {
        culprit = fact;
      }
    }
    return culprit;
  }

  /** A fact that could not be granted is needed anyway; else one that blocks many rules is best. */
  private int weight(int fact) {
    return isExcluded(fact) ? graph.useCounts[fact] : Integer.MAX_VALUE;
  }

  private void cover(BitSet uncovered, Ints core) {
    BitSet covered = new BitSet();
    while (true) {
      int best = -1;
      int most = FEWEST_COVERED - 1;
      for (int atom = Bits.next(state, 0); atom >= 0; atom = Bits.next(state, atom + 1)) {
        covered.clear();
        mutexes.addExcluded(atom, covered);
        covered.and(uncovered);
        budget.spend(state.length);
        if (covered.cardinality() > most) {
          most = covered.cardinality();
          best = atom;
        }
      }
      if (best < 0) {
        break;
      }
      covered.clear();
      mutexes.addExcluded(best, covered);
      uncovered.andNot(covered);
      core.add(Bits.positive(best));
    }
    for (int atom = uncovered.nextSetBit(0); atom >= 0; atom = uncovered.nextSetBit(atom + 1)) {
      core.add(Bits.not(Bits.positive(atom)));
    }
  }
}
