package dev.kickabout.rules.internal.automaton;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/**
 * The names that a rule may use.
 *
 * @param roles the shirts of each
 * @param zoneIndex gives a known zone its bit in a state
 */
public record RuleVocabulary(
    int teamSize,
    Map<String, List<Integer>> roles,
    Collection<String> zones,
    ToIntFunction<String> zoneIndex) {}
