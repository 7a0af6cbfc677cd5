package dev.kickabout.game.intent;

import dev.kickabout.game.geometry.FieldPoint;

/**
 * Where to look. The body turns its head as far toward the spot as it can.
 *
 * @param width the wanted angle of view; the body takes the nearest that it has
 */
public record Gaze(FieldPoint at, double width) {}
