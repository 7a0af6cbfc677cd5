/**
 * The referee of the real-robot leagues, as a venue for the bridge: control packets of versions 18
 * to 20, return packets, and team messages within the league's budget.
 */
package dev.kickabout.leagues.gamecontroller;
