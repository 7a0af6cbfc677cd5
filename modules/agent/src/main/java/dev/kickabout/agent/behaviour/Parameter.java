package dev.kickabout.agent.behaviour;

/**
 * A number that a playbook can set for the team, a body, a role or a player.
 *
 * @param name in lower case, as in {@code dribble.clearance}
 * @param standard its value where the playbook is silent
 * @param least the bounds outside which a value makes no sense
 */
public record Parameter(String name, double standard, double least, double most) {}
