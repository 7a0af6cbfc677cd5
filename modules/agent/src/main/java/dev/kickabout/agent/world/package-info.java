/**
 * Turns percepts into a belief: where the player, the ball, the others and the things are.
 *
 * <p>Start at {@link dev.kickabout.agent.world.WorldModel}. Nothing here knows a league: what
 * differs is read from the body, the fixture and each sighting's own error. Nothing is random.
 */
package dev.kickabout.agent.world;
