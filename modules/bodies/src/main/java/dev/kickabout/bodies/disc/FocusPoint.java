package dev.kickabout.bodies.disc;

import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Scalars;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Places the focus point. The noise of a seen distance grows with the thing's distance from the
 * player plus its distance from that point, so the point halves it for one thing and can raise it
 * for nearer ones.
 */
public final class FocusPoint {

  /** In metres. Farther off it would blur too much whatever turns up unexpectedly. */
  private static final double FARTHEST = 20;

  /** A thing this near, in metres, may be felt wherever the head points. */
  private static final double NEARBY = 4;

  /** Nothing in sight may be farther from the point than this many times its own distance. */
  private static final double MOST_BLUR = 1.25;

  private static final double EDGE = Math.toRadians(10);

  private FocusPoint() {}

  /** For the next sight, from a face with a view so wide: the ball, or else the nearest player. */
  public static RobotPoint of(Belief belief, Pose face, double width, double cycle) {
    Stream<RobotPoint> ball =
        belief.ball().stream()
            .map(seen -> face.toRobot(seen.position().plus(seen.velocity().times(cycle))));
    Stream<RobotPoint> players =
        belief.players().stream()
            .map(player -> face.toRobot(player.position()))
            .sorted(Comparator.comparingDouble(RobotPoint::range));
    List<RobotPoint> inSight =
        Stream.concat(ball, players)
            .filter(thing -> thing.range() < NEARBY || Math.abs(thing.bearing()) < width / 2 + EDGE)
            .toList();
    return inSight.stream()
        .map(
            thing ->
                RobotPoint.polar(
                    Math.min(thing.range(), FARTHEST),
                    Scalars.clamp(thing.bearing(), -width / 2, width / 2)))
        .filter(point -> inSight.stream().noneMatch(thing -> blurs(point, thing)))
        .findFirst()
        .orElse(RobotPoint.HERE);
  }

  private static boolean blurs(RobotPoint point, RobotPoint thing) {
    return thing.vector().minus(point.vector()).length() > MOST_BLUR * thing.range();
  }
}
