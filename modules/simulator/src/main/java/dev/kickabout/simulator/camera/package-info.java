/**
 * Renders what a NAO's two cameras see of a simulation, by casting a ray for each pixel.
 *
 * <p>Start at {@link dev.kickabout.simulator.camera.CameraRig}. The same seed gives the same
 * pixels. Colours are packed as 0xRRGGBB, and space is the scene's frame with z up.
 */
package dev.kickabout.simulator.camera;
