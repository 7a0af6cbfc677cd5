package dev.kickabout.game.pitch;

import dev.kickabout.game.geometry.FieldPoint;

/**
 * A spot on a pitch that can be recognised.
 *
 * @param name as a league's sightings give it, or empty
 */
public record Mark(String kind, String name, FieldPoint position) {}
