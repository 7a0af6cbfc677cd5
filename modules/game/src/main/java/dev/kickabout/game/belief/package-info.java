/** What a player takes the world to be, in its reference frame R. */
package dev.kickabout.game.belief;
