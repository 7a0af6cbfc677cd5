package dev.kickabout.bodies.disc;

import dev.kickabout.game.geometry.RobotPoint;
import java.util.OptionalInt;

/**
 * All that a disc does in one cycle.
 *
 * @param neckTurn by how much the head turns on the body
 * @param focus where the focus point is to be, from the face
 * @param listenTo the teammate whose words are to get through if several speak
 */
public record DiscCommand(
    BodyCommand command,
    double neckTurn,
    double viewWidth,
    RobotPoint focus,
    OptionalInt listenTo) {}
