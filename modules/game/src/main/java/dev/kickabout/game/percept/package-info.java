/** What a body tells its player in one cycle. Everything here is in the robot's frame. */
package dev.kickabout.game.percept;
