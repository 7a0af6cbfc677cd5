/** What a player wants of its body in one cycle. Places and directions are in the player's R. */
package dev.kickabout.game.intent;
