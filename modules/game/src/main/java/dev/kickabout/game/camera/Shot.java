package dev.kickabout.game.camera;

/** A picture and the camera that took it, as far as the robot knows where that pointed. */
public record Shot(Frame frame, Camera camera) {}
