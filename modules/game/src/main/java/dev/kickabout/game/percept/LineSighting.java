package dev.kickabout.game.percept;

import dev.kickabout.game.geometry.RobotPoint;

/**
 * A straight stretch of a line on the ground.
 *
 * @param offsetSigma the error of its middle, across the line, in metres
 * @param angleSigma the error of its direction
 */
public record LineSighting(RobotPoint from, RobotPoint to, double offsetSigma, double angleSigma) {}
