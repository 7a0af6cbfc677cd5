/**
 * From pixels to metres: puts what perceptors found on the ground, with its error.
 *
 * <p>Start at {@link dev.kickabout.vision.ground.Surveyor}. Vectors here are places in the robot's
 * frame. Nothing here needs native code.
 */
package dev.kickabout.vision.ground;
