package dev.kickabout.game.camera;

/**
 * One thing found in a picture.
 *
 * @param box for a goal post, a small square round its foot
 * @param confidence from 0 to 1
 */
public record Detection(String kind, Box box, double confidence) {}
