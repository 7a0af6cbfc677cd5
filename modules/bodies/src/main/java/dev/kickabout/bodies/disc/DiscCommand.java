package dev.kickabout.bodies.disc;

import dev.kickabout.game.geometry.Pose;
import java.util.OptionalInt;

/**
 * All that a disc does in one cycle.
 *
 * @param neckTurn by how much the head turns on the body
 * @param face where the head will be, and which way it will point
 * @param listenTo the teammate whose words are to get through if several speak
 */
public record DiscCommand(
    BodyCommand command, double neckTurn, Pose face, double viewWidth, OptionalInt listenTo) {}
