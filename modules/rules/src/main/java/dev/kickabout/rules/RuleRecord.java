package dev.kickabout.rules;

import java.util.List;

/**
 * How one rule fared in a match, judged on the truth.
 *
 * @param broken how often
 * @param breaches the first thousand of them
 */
public record RuleRecord(Rule rule, int broken, List<Breach> breaches) {}
