/** Where a team loses the ball and how it concedes, over many matches. */
package dev.kickabout.replay.scouting;
