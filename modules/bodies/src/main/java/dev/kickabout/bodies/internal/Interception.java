package dev.kickabout.bodies.internal;

import dev.kickabout.game.body.BallModel;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Mover;
import dev.kickabout.game.geometry.Vector;

/** Finds where a player can first meet a moving ball. */
public final class Interception {
  private static final double STEP = 0.2;
  private static final double RESTING = 0.05;

  private Interception() {}

  /** The first spot on the ball's path that the player reaches in time, or else where it stops. */
  public static FieldPoint spot(Body body, Mover player, FieldPoint ball, Vector velocity) {
    BallModel model = body.ball();
    double speed = velocity.length();
    for (double seconds = 0; model.speedAfter(speed, seconds) > RESTING; seconds += STEP) {
      FieldPoint there = model.positionAfter(ball, velocity, seconds);
      if (body.secondsToReach(player, there, body.build().reach()) <= seconds) {
        return there;
      }
    }
    return speed > RESTING ? model.positionAfter(ball, velocity, Double.POSITIVE_INFINITY) : ball;
  }
}
