/**
 * The 2D simulation league: discs with the server's motion, sight and hearing, and its referee.
 * Every player has the default type, and there are no cards, extra time or penalties.
 */
package dev.kickabout.simulator.internal.disc;
