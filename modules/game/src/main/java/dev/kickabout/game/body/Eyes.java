package dev.kickabout.game.body;

import java.util.List;

/**
 * How a body looks round.
 *
 * @param widths the angles of view that it can choose from, narrowest first
 * @param neck how far the head turns to either side; pi where it turns freely
 * @param neckSpeed radians a second
 * @param range how far it can be relied on to see, in metres
 */
public record Eyes(List<Double> widths, double neck, double neckSpeed, double range) {
  public Eyes {
    widths = List.copyOf(widths);
  }
}
