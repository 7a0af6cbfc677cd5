/**
 * Points, directions and their uncertainty, in metres, seconds and radians (anticlockwise).
 *
 * <p>Trigonometry goes through Hipparchus' {@code FastMath}, which is plain Java and so gives the
 * same bits on every platform. Replay depends on that.
 */
package dev.kickabout.game.geometry;
