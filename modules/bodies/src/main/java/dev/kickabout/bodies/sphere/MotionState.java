package dev.kickabout.bodies.sphere;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;

/** Where a sphere or the ball is, and how it moves. */
record MotionState(FieldPoint position, Vector velocity) {}
