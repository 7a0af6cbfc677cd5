package dev.kickabout.bodies.internal.sphere;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;

/** Where a sphere or the ball is, and how it moves. */
record Glide(FieldPoint position, Vector velocity) {}
