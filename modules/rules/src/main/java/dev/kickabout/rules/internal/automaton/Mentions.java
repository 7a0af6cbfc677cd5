package dev.kickabout.rules.internal.automaton;

import dev.kickabout.rules.event.PlayEvent;
import dev.kickabout.rules.zone.State;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What a compiled rule speaks of, and which way round. */
public final class Mentions {
  private static final int POSITIVE = 1;
  private static final int NEGATIVE = 2;

  private final Set<PlayEvent> events = EnumSet.noneOf(PlayEvent.class);
  private final Set<Long> shirtGroups = new TreeSet<>();
  private final long[] helpful;
  private final long[] harmful;
  private boolean lead;

  Mentions(List<RuleGate> gates, List<Integer> conjuncts, int teamSize) {
    helpful = new long[teamSize + 1];
    harmful = new long[teamSize + 1];
    int[] polarity = new int[gates.size()];
    conjuncts.forEach(conjunct -> polarity[conjunct] = POSITIVE);
    for (int number = gates.size() - 1; number >= 0; number--) {
      RuleGate gate = gates.get(number);
      int own = polarity[number];
      int flipped = (own & POSITIVE) * NEGATIVE | (own & NEGATIVE) / NEGATIVE;
      switch (gate.op()) {
        case NOT -> polarity[gate.first()] |= flipped;
        case COUNT -> {
          int counted = (gate.least() > 0 ? own : 0) | (gate.most() < Long.MAX_VALUE ? flipped : 0);
          polarity[gate.first()] |= counted;
          polarity[gate.second()] |= POSITIVE | NEGATIVE;
        }
        case AND, SINCE -> {
          polarity[gate.first()] |= own;
          polarity[gate.second()] |= own;
        }
        case YESTERDAY, WITHIN -> polarity[gate.first()] |= own;
        default -> note(gate, own);
      }
    }
  }

  private void note(RuleGate atom, int polarity) {
    if (atom.op() == RuleGate.Op.EVENT) {
      events.add(PlayEvent.values()[atom.first()]);
      shirtGroups.addAll(List.of(atom.least(), atom.most()));
    } else if (atom.op() == RuleGate.Op.IN) {
      helpful[atom.first()] |= polarity == NEGATIVE ? 0 : 1L << atom.second();
      harmful[atom.first()] |= polarity == POSITIVE ? 0 : 1L << atom.second();
      shirtGroups.add(1L << atom.first());
    }
    lead |= atom.op() == RuleGate.Op.LEAD;
  }

  public boolean names(PlayEvent event) {
    return events.contains(event);
  }

  public boolean namesLead() {
    return lead;
  }

  /** The zones that it names for the ball or a shirt. */
  public long zonesOf(int subject) {
    return helpful[subject] | harmful[subject];
  }

  /** The zones in which a subject's being can only help to keep the rule. */
  public long zonesSought(int subject) {
    return helpful[subject] & ~harmful[subject];
  }

  /** The zones in which it can only harm. */
  public long zonesShunned(int subject) {
    return harmful[subject] & ~helpful[subject];
  }

  /** Whether the rule could tell two shirts apart. */
  public boolean separates(int one, int other) {
    return shirtGroups.stream().anyMatch(group -> (group >> one & 1) != (group >> other & 1));
  }

  /** Whether a state that it names differs between the two. */
  public boolean differ(State one, State other) {
    boolean differs = lead && one.lead() != other.lead();
    boolean judged = one.playersJudged() != other.playersJudged();
    for (int subject = 0; subject < helpful.length && !differs; subject++) {
      long changed = one.zonesOf(subject) ^ other.zonesOf(subject);
      differs = (zonesOf(subject) & (judged && subject != State.BALL ? -1 : changed)) != 0;
    }
    return differs;
  }
}
