package dev.kickabout.simulator.internal.arena;

/** How one kind of game is played. */
public record League(Physics physics, Referee referee, Radio radio) {}
