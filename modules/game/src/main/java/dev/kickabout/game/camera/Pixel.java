package dev.kickabout.game.camera;

/** A place in a picture. */
public record Pixel(double x, double y) {}
