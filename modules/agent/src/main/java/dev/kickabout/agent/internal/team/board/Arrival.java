package dev.kickabout.agent.internal.team.board;

import dev.kickabout.game.geometry.FieldPoint;

/** When and where a player can first be at the ball. */
public record Arrival(Piece piece, double seconds, FieldPoint spot) {}
