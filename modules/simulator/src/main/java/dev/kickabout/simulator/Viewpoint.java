package dev.kickabout.simulator;

import dev.kickabout.game.geometry.Pose;

/**
 * Where a player's camera truly is, for drawing what it sees.
 *
 * @param body in the frame of the truth
 * @param yaw of the head, to the left of the body, in radians
 * @param pitch of the head, downward
 */
public record Viewpoint(Pose body, double yaw, double pitch) {}
