/**
 * Plays on the server of the RoboCup 2D simulation league, rcssserver 19, and reads its traces.
 *
 * <p>The server counts in clockwise degrees with y pointing down, and gives both teams one frame.
 * All that ends here: a player gets anticlockwise radians and a pitch on which it attacks +x.
 */
package dev.kickabout.leagues.soccer2d;
