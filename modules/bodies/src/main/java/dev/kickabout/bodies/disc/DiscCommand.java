package dev.kickabout.bodies.disc;

import java.util.OptionalInt;

/**
 * All that a disc does in one cycle.
 *
 * @param neckTurn by how much the head turns on the body
 * @param listenTo the teammate whose words are to get through if several speak
 */
public record DiscCommand(
    BodyCommand command, double neckTurn, double viewWidth, OptionalInt listenTo) {}
