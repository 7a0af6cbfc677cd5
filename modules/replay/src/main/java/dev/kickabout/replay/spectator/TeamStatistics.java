package dev.kickabout.replay.spectator;

/**
 * One team's figures.
 *
 * @param possession seconds of open play in which it was the last to have touched the ball
 * @param shots kicks that scored, went out near the goal, or were stopped on their way into it
 * @param passes touches after which a teammate was the next to touch the ball
 * @param losses touches, other than shots, after which an opponent was, or got a restart for the
 *     ball out of play
 */
public record TeamStatistics(
    int goals, double possession, int shots, int passes, int losses, int touches, int fouls) {}
