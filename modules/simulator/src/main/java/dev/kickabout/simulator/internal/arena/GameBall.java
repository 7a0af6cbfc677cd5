package dev.kickabout.simulator.internal.arena;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;

/** The ball's true state. It may be absent from the scene for a time, or for the whole run. */
public final class GameBall {
  private boolean present;
  private FieldPoint position = FieldPoint.ORIGIN;
  private Vector velocity = Vector.ZERO;
  private double height;
  private double climb;
  private Vector spin = Vector.ZERO;
  private int placings;

  public boolean present() {
    return present;
  }

  public FieldPoint position() {
    return position;
  }

  public Vector velocity() {
    return velocity;
  }

  /** Of its underside, in metres. */
  public double height() {
    return height;
  }

  /** Its upward speed. */
  public double climb() {
    return climb;
  }

  /** The velocity at which its rotation would roll it along the ground. */
  public Vector spin() {
    return spin;
  }

  /** How often it has been put down, so that a jump is not taken for a roll. */
  public int placings() {
    return placings;
  }

  public void setPosition(FieldPoint position) {
    this.position = position;
  }

  public void setVelocity(Vector velocity) {
    this.velocity = velocity;
  }

  public void setFlight(double height, double climb) {
    this.height = height;
    this.climb = climb;
  }

  public void setSpin(Vector spin) {
    this.spin = spin;
  }

  /** Lays it to rest on a spot. */
  public void placeAt(FieldPoint spot) {
    position = spot;
    velocity = Vector.ZERO;
    spin = Vector.ZERO;
    setFlight(0, 0);
    placings++;
  }

  void setPresent(boolean present) {
    this.present = present;
  }
}
