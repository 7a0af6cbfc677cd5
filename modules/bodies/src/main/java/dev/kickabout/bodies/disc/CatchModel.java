package dev.kickabout.bodies.disc;

import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;

/** The server's model of catching: a box that is sure near the body and fades at its far end. */
final class CatchModel {
  private final double sureLength;
  private final double mostLength;
  private final double halfWidth;

  CatchModel(DiscFigures figures) {
    double length = figures.get("catchable-area-l");
    double stretch = figures.get("catchable-area-l-stretch");
    sureLength = length * (2 - stretch);
    mostLength = length * stretch;
    halfWidth = figures.get("catchable-area-w") / 2;
  }

  /** The distance at which half of all catches succeed. */
  double reach() {
    return (sureLength + mostLength) / 2;
  }

  /** The distance up to which a ball is at least parried, with a corner of the box. */
  double stretch() {
    return Math.hypot(mostLength, halfWidth);
  }

  /** The chance of holding the ball. */
  double chance(RobotPoint ball, double direction) {
    if (!touches(ball, direction)) {
      return 0;
    }
    double out = ball.vector().rotated(-direction).x();
    return out <= sureLength ? 1 : (mostLength - out) / (mostLength - sureLength);
  }

  /** Whether the ball is held or parried. */
  boolean touches(RobotPoint ball, double direction) {
    Vector inBox = ball.vector().rotated(-direction);
    return inBox.x() >= 0 && inBox.x() <= mostLength && Math.abs(inBox.y()) <= halfWidth;
  }
}
