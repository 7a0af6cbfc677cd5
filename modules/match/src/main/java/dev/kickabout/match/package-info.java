/** Runs players in a world and judges the result. Start at {@link dev.kickabout.match.Match}. */
package dev.kickabout.match;
