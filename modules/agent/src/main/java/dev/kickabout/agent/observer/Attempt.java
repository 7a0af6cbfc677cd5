package dev.kickabout.agent.observer;

import java.util.List;

/**
 * An option that a player took at the ball, as its network saw it.
 *
 * @param clock the referee's, in seconds
 * @param chance that it comes off, as the player judged
 */
public record Attempt(double clock, int shirt, double chance, List<Float> features) {}
