/**
 * The rules of play: past-time formulas over events and zones that must hold at every step.
 *
 * <p>Start at {@link dev.kickabout.rules.Rulebook}. The same {@link dev.kickabout.rules.Monitor}
 * judges a player's belief, a simulation's truth and a server's log.
 */
package dev.kickabout.rules;
