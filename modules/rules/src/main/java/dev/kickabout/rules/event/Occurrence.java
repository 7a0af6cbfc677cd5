package dev.kickabout.rules.event;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;

/**
 * A step of a match as a spectator notes it.
 *
 * @param team who touched the ball, scored, or takes the restart
 * @param shirt of that team's player, or 0
 * @param at the ball's place; for a touch, where it was played from
 */
public record Occurrence(Step step, Team team, int shirt, FieldPoint at) {}
