package dev.kickabout.agent.internal.tracking;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;

/**
 * Somebody's word on the ball: a teammate's, or the referee's.
 *
 * @param sigma its error on each axis, in metres
 * @param time when the ball was there
 */
public record HeardBall(FieldPoint at, Vector velocity, double sigma, double time) {}
