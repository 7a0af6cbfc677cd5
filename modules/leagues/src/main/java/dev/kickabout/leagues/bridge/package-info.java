/**
 * Plays through another program: each JSON line of senses is answered by one line of commands.
 *
 * <p>Start at {@link dev.kickabout.leagues.bridge.Bridge}. A line that is refused changes nothing.
 */
package dev.kickabout.leagues.bridge;
