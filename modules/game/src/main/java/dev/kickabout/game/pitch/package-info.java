/** Pitches: their sizes, lines and marks, and the files that describe them. */
package dev.kickabout.game.pitch;
