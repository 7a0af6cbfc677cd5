/** A run as a spectator sees it: where everything was, the referee's calls, and the figures. */
package dev.kickabout.replay.spectator;
