package dev.kickabout.game.belief;

import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;

/**
 * Something that stands still, seen often enough to be believed.
 *
 * @param id stays the same for as long as the thing is on the map
 * @param age seconds since it was last seen
 */
public record Thing(int id, String kind, FieldPoint position, Covariance error, double age) {}
