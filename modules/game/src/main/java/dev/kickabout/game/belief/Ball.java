package dev.kickabout.game.belief;

import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;

/**
 * The ball, brought forward to the present.
 *
 * @param height of its underside above the ground
 * @param error of its position relative to the player
 * @param age seconds since it was last seen or heard of
 */
public record Ball(
    FieldPoint position, Vector velocity, double height, Covariance error, double age) {}
