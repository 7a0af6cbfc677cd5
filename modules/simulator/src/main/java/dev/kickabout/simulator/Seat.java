package dev.kickabout.simulator;

import dev.kickabout.game.Briefing;
import dev.kickabout.game.Team;

/**
 * A place for one player in a simulation.
 *
 * @param team as the scene names it
 */
public record Seat(Team team, Briefing briefing) {}
