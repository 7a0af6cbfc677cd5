package dev.kickabout.agent.internal.context;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.semantics.Mouth;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.body.BallModel;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Segment;
import java.util.Optional;

/** Watches for the ball to go through one mouth. It must be asked in every cycle. */
public final class MouthCrossing {
  /** The ball must be clear of a mouth's line by this many of its radii to be on one side. */
  private static final double CLEAR_RADII = 1;

  /** A longer jump of the estimate, as a share of the hardest kick, is a ball that was carried. */
  private static final double LONGEST_JUMP = 1.2;

  private Optional<FieldPoint> lastClear = Optional.empty();
  private int frame;

  /** Whether the ball has gone through since the last cycle, in a way that counts. */
  public boolean isMade(Situation situation, Mouth mouth) {
    if (situation.belief().frame() != frame || situation.game().mode() != PlayMode.PLAY_ON) {
      frame = situation.belief().frame();
      lastClear = Optional.empty();
    }
    BallModel model = situation.body().ball();
    Optional<FieldPoint> ball =
        situation
            .ball()
            .map(Ball::position)
            .filter(spot -> Math.abs(mouth.depth(spot)) > CLEAR_RADII * model.radius());
    if (ball.isEmpty()) {
      return false;
    }
    Optional<Segment> way = lastClear.map(before -> new Segment(before, ball.get()));
    lastClear = ball;
    return way.filter(
            path ->
                path.length() < LONGEST_JUMP * model.range(situation.body().build().kickSpeed()))
        .filter(mouth::isPassedBy)
        .isPresent();
  }
}
