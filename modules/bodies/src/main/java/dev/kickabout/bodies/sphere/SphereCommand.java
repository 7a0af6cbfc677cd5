package dev.kickabout.bodies.sphere;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import java.util.Optional;

/**
 * One cycle's orders for a sphere. Vectors are in its team's frame.
 *
 * @param drive of length at most 1, where the league's command has 100
 * @param pan by how many radians to turn the camera; at 0 no command is sent
 * @param beam where to be put; a server ignores it once play has begun
 */
public record SphereCommand(
    Vector drive, double pan, Optional<Kick> kick, boolean catches, Optional<FieldPoint> beam) {
  public static final SphereCommand REST = driving(Vector.ZERO);

  /**
   * A kick.
   *
   * @param power from 0 to 1, where the league's command has 100
   * @param elevation in radians
   * @param push what it should add to the ball's velocity along the ground; not sent
   */
  public record Kick(double power, double elevation, Vector push) {}

  SphereCommand rotated(double radians) {
    return new SphereCommand(
        drive.rotated(radians),
        pan,
        kick.map(made -> new Kick(made.power(), made.elevation(), made.push().rotated(radians))),
        catches,
        beam);
  }

  boolean isFinite() {
    double ofKick =
        kick.map(made -> made.power() + made.elevation() + made.push().length()).orElse(0.0);
    double ofBeam = beam.map(spot -> spot.x() + spot.y()).orElse(0.0);
    return Double.isFinite(drive.length() + pan + ofKick + ofBeam);
  }

  /** Nothing but a drive. */
  public static SphereCommand driving(Vector drive) {
    return new SphereCommand(drive, 0, Optional.empty(), false, Optional.empty());
  }
}
