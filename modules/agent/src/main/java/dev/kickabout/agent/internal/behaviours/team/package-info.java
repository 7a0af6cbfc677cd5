/**
 * Playing as a team against another, with any body. {@code board} reads the game, {@code search}
 * chooses a kick, {@code speech} carries words, and {@code tactics} are the behaviours.
 */
package dev.kickabout.agent.internal.behaviours.team;
