package dev.kickabout.agent.internal.jury;

import dev.kickabout.agent.behaviour.Situation;
import java.util.BitSet;
import java.util.function.Predicate;

/**
 * When a rule applies, its behaviours join those that count, and those that it drops leave. Both
 * are sets of seats, in the jury's order.
 */
public record JuryRule(Predicate<Situation> applies, BitSet use, BitSet drop) {}
