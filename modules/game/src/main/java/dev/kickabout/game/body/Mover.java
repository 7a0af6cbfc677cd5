package dev.kickabout.game.body;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import java.util.OptionalDouble;

/** A player as a forward model needs it: ourselves, or somebody whose heading may be unknown. */
public record Mover(FieldPoint position, Vector velocity, OptionalDouble heading) {}
