/** What moves: the ball and the other players. */
package dev.kickabout.agent.internal.tracking;
