package dev.kickabout.agent.internal.analysis;

import dev.kickabout.game.geometry.FieldPoint;

/** When and where a player can first be at the ball. */
public record InterceptPoint(PlayerState piece, double seconds, FieldPoint spot) {}
