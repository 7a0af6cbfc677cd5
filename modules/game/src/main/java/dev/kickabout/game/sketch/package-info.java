/** How each stage of a player explains itself to whoever watches. */
package dev.kickabout.game.sketch;
