/**
 * The body of the 2D simulation league: a disc with two legs and a neck, as rcssserver 19 moves it.
 *
 * <p>{@link dev.kickabout.bodies.disc.Disc} is the forward model, {@link
 * dev.kickabout.bodies.disc.DiscSkills} turns intents into commands, and {@link
 * dev.kickabout.bodies.disc.DiscReckoning} turns commands and readings into odometry. Inside the
 * package time is counted in cycles and speeds are metres a cycle, taken after the cycle's decay.
 * Angles are radians and run anticlockwise, as everywhere; the server's clockwise degrees are the
 * driver's business.
 */
package dev.kickabout.bodies.disc;
