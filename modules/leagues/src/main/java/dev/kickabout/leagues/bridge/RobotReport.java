package dev.kickabout.leagues.bridge;

import dev.kickabout.bodies.humanoid.HumanoidCommand;
import dev.kickabout.game.camera.Shot;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.percept.LineSighting;
import dev.kickabout.game.percept.PoseFix;
import dev.kickabout.game.percept.Sighting;
import java.util.List;
import java.util.Optional;

/**
 * What one line says.
 *
 * @param time on the robot's clock
 * @param odometry the robot's pose by its own count
 */
record RobotReport(
    double time,
    Optional<Pose> odometry,
    HumanoidCommand.Look head,
    Glimpse glimpse,
    Optional<PoseFix> fix,
    boolean carried,
    boolean fallen,
    boolean whistle) {

  /**
   * What the robot saw or knows of its surroundings.
   *
   * @param looked the line has {@code objects}, even if it lists none
   * @param age seconds from the picture to the line
   */
  record Glimpse(
      boolean looked,
      List<Sighting> sightings,
      List<LineSighting> lines,
      List<Shot> shots,
      double age) {
    boolean isSight() {
      return looked || !shots.isEmpty();
    }

    boolean isEmpty() {
      return !isSight() && sightings.isEmpty() && lines.isEmpty();
    }
  }
}
