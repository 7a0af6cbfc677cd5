/** The spectators and folders behind the commands. Not part of the public interface. */
package dev.kickabout.match.league;
