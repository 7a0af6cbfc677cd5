package dev.kickabout.leagues.soccer2d;

import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.Self;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.leagues.internal.SExpression;
import java.util.List;
import java.util.Optional;

/** Messages as the server writes them. */
final class Lines {
  private Lines() {}

  /** A report of a player at rest, after so many neck turns and dashes have run. */
  static String body(int cycle, int necks, int dashes) {
    return "(sense_body "
        + cycle
        + " (view_mode high narrow) (stamina 8000 1 130600) (speed 0 0) (head_angle 0) (kick 0)"
        + (" (dash " + dashes + ") (turn 0) (say 0) (turn_neck " + necks + ") (catch 0) (move 0)")
        + " (change_view 0) (change_focus 0) (arm (movable 0) (expires 0) (target 0 0) (count 0))"
        + " (focus (target none) (count 0)) (tackle (expires 0) (count 0)) (collision none)"
        + " (foul (charged 0) (card none)) (focus_point 0 0))";
  }

  static String see(int cycle) {
    return "(see "
        + cycle
        + " ((f c) 10 -0 0 0) ((f g r t) 62.8 -6) ((b) 10 20 -0.2 4.1e-26)"
        + " ((p \"Us\" 7) 14.9 -10 0 0 90 0 k) ((p \"Them\") 40.4 5) ((P) 2 170) ((l r) 62.8 -90))";
  }

  static SExpression term(String message) {
    return SExpression.parse(message).get(0);
  }

  /** A belief for tests that need one and do not look at it. */
  static Belief belief(Percept percept) {
    Pose pose = new Pose(new FieldPoint(-10, 0), 0);
    return new Belief(
        percept.time(),
        new Self(pose, Vector.ZERO, 0, Covariance.ZERO, 0, false),
        Optional.of(new Ball(FieldPoint.ORIGIN, Vector.ZERO, 0, Covariance.ZERO, 0)),
        List.of(),
        List.of(),
        Optional.empty(),
        pose,
        0);
  }
}
