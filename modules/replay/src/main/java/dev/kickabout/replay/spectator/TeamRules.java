package dev.kickabout.replay.spectator;

import dev.kickabout.rules.Rule;
import dev.kickabout.rules.RuleSet;
import java.util.function.BiPredicate;

/**
 * The rules that a recorded team played by, before any order.
 *
 * @param binds whether a rule holds at a level
 */
public record TeamRules(RuleSet rules, BiPredicate<Rule, String> binds) {}
