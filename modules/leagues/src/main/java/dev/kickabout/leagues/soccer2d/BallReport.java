package dev.kickabout.leagues.soccer2d;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;

/**
 * What a teammate says of the ball in this cycle, in the team's frame.
 *
 * @param sigma the error to expect of its position, in metres on each axis
 */
public record BallReport(FieldPoint at, Vector velocity, double sigma) {}
