/**
 * The world as it really is, for referees, judges and viewers; no player may see it. It is told
 * from the home team's point of view, and on a pitch that team attacks +x.
 */
package dev.kickabout.game.truth;
