package dev.kickabout.replay.gif;

/**
 * What an animation shows.
 *
 * @param speed seconds of play in a second of the animation
 * @param width in pixels
 */
public record Clip(double from, double to, double speed, int width) {}
