package dev.kickabout.game.geometry;

import java.util.OptionalDouble;

/** A player as a forward model needs it: ourselves, or somebody whose heading may be unknown. */
public record Mover(FieldPoint position, Vector velocity, OptionalDouble heading) {}
