package dev.kickabout.rules;

/**
 * A rule was broken.
 *
 * @param time seconds on the run's clock
 * @param shirt of the player whose touch, goal or place broke it; 0 if it was nobody's doing
 */
public record Breach(Rule rule, double time, int shirt) {}
