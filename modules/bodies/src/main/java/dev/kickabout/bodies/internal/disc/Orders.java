package dev.kickabout.bodies.internal.disc;

import java.util.OptionalInt;

/**
 * All that a disc does in one cycle.
 *
 * @param neckTurn by how much the head turns on the body
 * @param listenTo the teammate whose words are to get through if several speak
 */
public record Orders(Command command, double neckTurn, double viewWidth, OptionalInt listenTo) {}
