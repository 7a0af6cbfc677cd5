/**
 * Pictures, the cameras that take them, and what perceptors find in them.
 *
 * <p>Pixel coordinates count from the top left corner of the picture, x to the right and y down, so
 * the first pixel's centre is (0.5, 0.5).
 */
package dev.kickabout.game.camera;
