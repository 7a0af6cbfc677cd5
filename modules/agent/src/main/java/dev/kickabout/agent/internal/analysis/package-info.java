/**
 * How the game stands in one cycle: who is where, who gets to the ball first, whose ball it is and
 * where each of us belongs. Lengths in parameters are in hundredths of the pitch's length.
 */
package dev.kickabout.agent.internal.analysis;
