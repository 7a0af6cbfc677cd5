/** Reads the files that users type, and says where, why and what to do when one is wrong. */
package dev.kickabout.game.input;
