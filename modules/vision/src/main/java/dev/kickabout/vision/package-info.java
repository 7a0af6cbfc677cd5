/**
 * From pixels to sightings.
 *
 * <p>{@link dev.kickabout.vision.Perceptors} finds things in a picture, and {@link
 * dev.kickabout.vision.ground.Surveyor} puts them on the ground. Native code is loaded when the
 * first picture is read or searched, not before.
 */
package dev.kickabout.vision;
