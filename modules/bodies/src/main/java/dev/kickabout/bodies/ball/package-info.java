/** How balls slow down, for any body to use. */
package dev.kickabout.bodies.ball;
