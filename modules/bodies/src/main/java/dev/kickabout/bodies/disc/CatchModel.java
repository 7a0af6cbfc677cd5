package dev.kickabout.bodies.disc;

import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Vector;

/** The server's model of catching: a box that is sure near the body and fades at its far end. */
final class CatchModel {
  /** The share of the box's width that is counted on. */
  private static final double CORNER = 0.8;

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
    return chanceAt(ball.vector().rotated(-direction).x());
  }

  /** The same for a ball so far along the box. */
  double chanceAt(double out) {
    return out <= sureLength
        ? 1
        : out >= mostLength ? 0 : (mostLength - out) / (mostLength - sureLength);
  }

  double mostLength() {
    return mostLength;
  }

  /** How far along the best box the ball lies. No box points backward, so one behind is in none. */
  double lengthFor(RobotPoint ball) {
    double corner = CORNER * halfWidth;
    if (ball.ahead() < 0) {
      return ball.ahead() > -corner ? Math.abs(ball.left()) : Double.POSITIVE_INFINITY;
    }
    return Math.sqrt(Math.max(0, ball.range() * ball.range() - corner * corner));
  }

  /** Whether the ball is held or parried. */
  boolean touches(RobotPoint ball, double direction) {
    Vector inBox = ball.vector().rotated(-direction);
    return inBox.x() >= 0 && inBox.x() <= mostLength && Math.abs(inBox.y()) <= halfWidth;
  }
}
