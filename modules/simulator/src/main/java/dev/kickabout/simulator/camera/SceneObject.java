package dev.kickabout.simulator.camera;

import dev.kickabout.game.geometry.FieldPoint;
import java.util.List;

/**
 * One thing in the picture.
 *
 * @param kind empty for clutter
 * @param radius of the ground that it shades
 */
public record SceneObject(String kind, FieldPoint spot, double radius, List<Capsule> solids) {}
