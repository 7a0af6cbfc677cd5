package dev.kickabout.rules.event;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;

/**
 * Somebody plays the ball.
 *
 * @param shirt 0 where it is not known
 * @param at where the ball was played from
 */
public record Contact(Team team, int shirt, FieldPoint at) {}
