package dev.kickabout.agent.internal.deduction;

import dev.kickabout.agent.semantics.Element;
import dev.kickabout.game.geometry.Vector;
import java.util.Map;
import org.hipparchus.util.FastMath;

/**
 * IsPartOf with its geometric conditions: when two parts make a whole.
 *
 * @param apart the range for the distance between the parts, by body; {@link #ANY_BODY} for the
 *     rest
 * @param facingRadians how far each part may be turned from square-on to the other, in radians
 */
public record Assembly(
    String whole,
    String firstPart,
    String secondPart,
    Map<String, Range> apart,
    double facingRadians) {
  public static final String ANY_BODY = "any";

  /** A range of distances, in metres. */
  public record Range(double least, double most) {}

  /** Whether two parts lie as they must, with every bound widened by the share {@code slack}. */
  boolean admits(Element one, Element other, String body, double slack) {
    Vector between = one.position().to(other.position());
    Range range = apart.getOrDefault(body, apart.get(ANY_BODY));
    if (range != null
        && (between.length() < range.least() * (1 - 2 * slack)
            || between.length() > range.most() * (1 + slack))) {
      return false;
    }
    return Math.max(askew(one, between), askew(other, between)) <= facingRadians * (1 + 2 * slack);
  }

  private static double askew(Element part, Vector between) {
    Vector across = part.span().along();
    return FastMath.atan2(Math.abs(across.dot(between)), Math.abs(across.cross(between)));
  }
}
