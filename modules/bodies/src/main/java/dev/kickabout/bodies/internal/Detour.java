package dev.kickabout.bodies.internal;

import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.geometry.Vector;
import java.util.ArrayList;
import java.util.List;
import org.hipparchus.util.FastMath;

/**
 * Steers round obstacles. Each one shades a sector of directions, and the way leads along the edge
 * of the shade that is nearer to the target. It keeps to the side that it took, so that noise does
 * not make the walker dither in front of an obstacle.
 */
public final class Detour {
  /** Radians by which the other side must be better. */
  private static final double LOYALTY = 0.6;

  private static final double PAST_THE_EDGE = 1e-3;

  private int side;

  /** The way to take, as long as the straight one. */
  public Vector way(FieldPoint from, FieldPoint to, List<Obstacle> obstacles) {
    Vector straight = from.to(to);
    Segment path = new Segment(from, to);
    if (!blocked(path, obstacles)) {
      side = 0;
      return straight;
    }
    List<Shade> shades = new ArrayList<>();
    for (Obstacle obstacle : obstacles) {
      if (from.distanceTo(obstacle.position()) < straight.length() + 2 * obstacle.clearance()) {
        shades.add(Shade.of(obstacle, path));
      }
    }
    double left = turnToClear(shades, 1);
    double right = turnToClear(shades, -1);
    side = left - side * LOYALTY <= right ? 1 : -1;
    double turn = side > 0 ? left : right;
    return turn > 1.5 * Math.PI ? straight : straight.rotated(side * turn);
  }

  private static boolean blocked(Segment path, List<Obstacle> obstacles) {
    for (Obstacle obstacle : obstacles) {
      if (path.distanceTo(obstacle.position()) < clearanceOn(path, obstacle)) {
        return true;
      }
    }
    return false;
  }

  /** A target close to an obstacle can still be reached. */
  private static double clearanceOn(Segment path, Obstacle obstacle) {
    return Math.min(obstacle.clearance(), 0.95 * obstacle.position().distanceTo(path.to()));
  }

  private static double turnToClear(List<Shade> shades, int side) {
    double turn = 0;
    for (int pass = 0; pass < shades.size(); pass++) {
      for (Shade shade : shades) {
        double inside = Angles.wrap(turn - side * shade.middle());
        if (Math.abs(inside) < shade.halfWidth()) {
          turn += shade.halfWidth() - inside + PAST_THE_EDGE;
        }
      }
    }
    return turn;
  }

  /** The directions, from that of the path, which lead too near an obstacle. */
  private record Shade(double middle, double halfWidth) {
    static Shade of(Obstacle obstacle, Segment path) {
      Vector toIt = path.from().to(obstacle.position());
      double closeness = clearanceOn(path, obstacle) / Math.max(toIt.length(), 1e-6);
      double halfWidth =
          closeness < 1 ? FastMath.asin(closeness) : Math.PI / 2 + Math.min(closeness - 1, 0.5);
      return new Shade(FastMath.atan2(path.along().cross(toIt), path.along().dot(toIt)), halfWidth);
    }
  }
}
