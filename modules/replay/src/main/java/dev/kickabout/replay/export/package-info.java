/** Writes the truth of a match as tables, for other programs. */
package dev.kickabout.replay.export;
