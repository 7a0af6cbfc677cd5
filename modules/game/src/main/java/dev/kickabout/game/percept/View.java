package dev.kickabout.game.percept;

import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.RobotPoint;
import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;

/**
 * The ground that a picture covers, so that "not looked for" never means "not there".
 *
 * @param direction of its middle, from the body
 * @param width the whole angle
 * @param near the least range in view, in metres
 * @param far the greatest range at which a thing is likely to be found
 * @param asleep the kinds whose perceptors did not run
 */
public record View(double direction, double width, double near, double far, Set<String> asleep) {
  public View {
    asleep = asleep.isEmpty() ? Set.of() : Collections.unmodifiableSet(new TreeSet<>(asleep));
  }

  /**
   * Whether a thing of this kind at this spot was looked for, at least {@code margin} radians
   * inside the edge.
   */
  public boolean covers(String kind, RobotPoint spot, double margin) {
    double range = spot.range();
    return range >= near
        && range <= far
        && !asleep.contains(kind)
        && Angles.apart(spot.bearing(), direction) <= width / 2 - margin;
  }
}
