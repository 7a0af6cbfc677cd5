package dev.kickabout.bodies.humanoid;

import dev.kickabout.game.body.Eyes;
import dev.kickabout.game.percept.View;
import java.util.Set;
import org.hipparchus.util.FastMath;

/**
 * What the cameras cover together, in metres and radians. Pitch counts downward.
 *
 * @param height of the cameras above the ground
 * @param above how far they see above the head's axis
 * @param below how far they see below it
 * @param lowest the greatest pitch
 */
public record Head(Eyes eyes, double height, double above, double below, double lowest) {
  /** How far inside the picture a target is kept. */
  private static final double MARGIN = 0.04;

  /** The ground in view. */
  public View view(double yaw, double pitch, Set<String> asleep) {
    return new View(
        yaw,
        eyes.widths().get(0),
        rangeAt(pitch + below),
        Math.min(eyes.range(), rangeAt(pitch - above)),
        asleep);
  }

  /** How far off the ground lies at an angle below the horizon. */
  public double rangeAt(double depression) {
    if (depression <= 0) {
      return Double.POSITIVE_INFINITY;
    }
    return depression >= Math.PI / 2 ? 0 : height / FastMath.tan(depression);
  }

  /** Looks at a spot, but gives up the horizon only where the spot would else be out of view. */
  double pitchFor(double range) {
    double depression = FastMath.atan2(height, range);
    double needed = depression - below + 2 * MARGIN;
    return Math.min(lowest, Math.min(depression, Math.max(above - MARGIN, needed)));
  }
}
