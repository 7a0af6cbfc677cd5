package dev.kickabout.game.percept;

import java.util.List;

/**
 * One picture: what was in view, what was looked for, and what was found.
 *
 * @param time when it was taken, on the percept's clock; sightings are in the robot's frame of then
 */
public record Look(double time, View view, List<Sighting> sightings, List<LineSighting> lines) {
  public Look {
    sightings = List.copyOf(sightings);
    lines = List.copyOf(lines);
  }
}
