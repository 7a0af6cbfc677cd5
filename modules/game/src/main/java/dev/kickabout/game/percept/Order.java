package dev.kickabout.game.percept;

/**
 * A rule that a coach has given in play.
 *
 * @param rule a formula of the rules' language
 */
public record Order(String name, String rule) {}
