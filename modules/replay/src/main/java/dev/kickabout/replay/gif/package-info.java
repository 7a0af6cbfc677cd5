/** An animation of a run, for places where a page cannot go. */
package dev.kickabout.replay.gif;
