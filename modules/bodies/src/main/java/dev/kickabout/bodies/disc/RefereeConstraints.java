package dev.kickabout.bodies.disc;

import dev.kickabout.game.GameState;

/**
 * What the referee's calls mean for one player.
 *
 * @param holdsBall it is a keeper with the ball in its hands
 * @param booked it has a yellow card
 * @param secondsLeft until the half ends and stamina is restored
 */
public record RefereeConstraints(
    GameState game, boolean holdsBall, boolean booked, double secondsLeft) {}
