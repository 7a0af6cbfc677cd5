/**
 * The contract between a player and any world: a {@link dev.kickabout.game.Player} is told a {@link
 * dev.kickabout.game.Briefing} once, then turns each percept into a decision.
 */
package dev.kickabout.game;
