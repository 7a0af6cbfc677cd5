package dev.kickabout.leagues.soccer2d;

import dev.kickabout.bodies.disc.SenseBody;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.leagues.internal.SExpression;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.EnumUtils;

/**
 * One {@code sense_body} message.
 *
 * @param view the width in force
 * @param felt with the neck only to the whole degree
 * @param neckDegrees as the server gave it: clockwise, and cut toward zero
 * @param counts how many commands of each name have run
 */
record BodyReport(
    int cycle,
    ViewWidth view,
    SenseBody felt,
    int neckDegrees,
    Map<String, Integer> counts,
    Focus focus,
    Card card) {
  static final String NECK = "turn_neck";
  static final List<String> BODY_COMMANDS =
      List.of("dash", "turn", "kick", "tackle", "catch", "move");

  /** The focus point, from the face. It keeps its direction while its distance is 0. */
  record Focus(double distance, double direction) {
    static final Focus ON_THE_PLAYER = new Focus(0, 0);

    RobotPoint point() {
      return RobotPoint.polar(distance, direction);
    }
  }

  /** What the referee has shown the player. */
  enum Card {
    NONE,
    YELLOW,
    RED
  }

  static BodyReport of(SExpression message) {
    Map<String, Integer> counts = new HashMap<>();
    SExpression tackle = message.get("tackle");
    for (String name : BODY_COMMANDS) {
      counts.put(name, (name.equals("tackle") ? tackle.get("count") : message.get(name)).whole(1));
    }
    counts.put(NECK, message.get(NECK).whole(1));
    SExpression stamina = message.get("stamina");
    SExpression speed = message.get("speed");
    SExpression foul = message.get("foul");
    int neck = (int) message.get("head_angle").number(1, -180, 180);
    SenseBody felt =
        new SenseBody(
            speed.number(1, 0, 10),
            Angles.wrap(uncut(speed.whole(2)) + uncut(neck)),
            uncut(neck),
            new SenseBody.Stamina(
                stamina.number(1), stamina.number(2, 0.01, 10), stamina.number(3)),
            bump(message.get("collision")),
            tackle.get("expires").whole(1) > 0 || foul.get("charged").whole(1) > 0);
    return new BodyReport(
        (int) message.number(1, 0, Integer.MAX_VALUE),
        ViewWidth.named(message.get("view_mode").word(2)),
        felt,
        neck,
        counts,
        message
            .find("focus_point")
            .map(point -> new Focus(point.number(1), point.angle(2)))
            .orElse(Focus.ON_THE_PLAYER),
        EnumUtils.getEnumIgnoreCase(Card.class, foul.get("card").word(1), Card.NONE));
  }

  /** The middle of the angles that the server cuts to these whole degrees, as our radians. */
  private static double uncut(int degrees) {
    return -Math.toRadians(degrees + Integer.signum(degrees) / 2.0);
  }

  private static SenseBody.Bump bump(SExpression collision) {
    if (collision.find("ball").isPresent()) {
      return SenseBody.Bump.BALL;
    }
    return collision.word(1).equals("none") ? SenseBody.Bump.NONE : SenseBody.Bump.OTHER;
  }

  /** Whether a command of this name has run since an earlier report. */
  boolean ran(String name, BodyReport earlier) {
    return counts.getOrDefault(name, 0) > earlier.counts.getOrDefault(name, 0);
  }

  /** The reading with the neck at the angle that our commands should have left, if that fits. */
  SenseBody withNeck(double expected) {
    double slack = Math.toRadians(neckDegrees == 0 ? 1.001 : 0.501);
    if (Math.abs(expected - felt.neck()) > slack) {
      return felt;
    }
    return new SenseBody(
        felt.speed(),
        Angles.wrap(felt.drift() - felt.neck() + expected),
        expected,
        felt.stamina(),
        felt.bump(),
        felt.frozen());
  }
}
