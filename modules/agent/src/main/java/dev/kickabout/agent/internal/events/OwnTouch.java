package dev.kickabout.agent.internal.events;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.body.BallModel;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.Touch;
import dev.kickabout.rules.event.Contact;
import java.util.Optional;

/** The player's own last touch, until it has seen whether the foot met the ball. */
final class OwnTouch {
  private static final double SURE = 0.98;
  private static final double MISSED = 0.03;
  private static final double PATIENCE_SECONDS = 1.5;

  private final RuleHistory.Page page;
  private final double time;
  private final Ball untouched;
  private final Vector velocity;
  private boolean settled;

  /**
   * Writes the touch on its page.
   *
   * @param before the belief of the cycle before
   */
  OwnTouch(Situation situation, Touch touch, Belief before, RuleHistory.Page page) {
    this.page = page;
    time = Math.max(before.time(), touch.time());
    BallModel model = situation.body().ball();
    Ball ball = before.ball().orElseThrow();
    untouched =
        new Ball(
            model.positionAfter(ball.position(), ball.velocity(), time - before.time()),
            model.velocityAfter(ball.velocity(), time - before.time()),
            0,
            ball.error(),
            0);
    velocity = untouched.velocity().plus(touch.push().rotated(before.self().pose().heading()));
    settled = touch.chance() >= SURE;
    page.touch =
        Optional.of(new Contact(Team.OURS, situation.briefing().number(), untouched.position()));
    page.touchChance = settled ? 1 : touch.chance();
  }

  RuleHistory.Page page() {
    return page;
  }

  RuleMessage.Kick kick() {
    return new RuleMessage.Kick(untouched.position(), velocity);
  }

  /** Whether it is known, or as good as known, to have happened. */
  boolean isConfirmed() {
    return settled && page.touchChance > 0.5;
  }

  boolean isSettled() {
    return settled;
  }

  /** Compares where the ball is seen with where a hit and a miss would have left it. */
  void verify(Situation situation, RuleHistory history) {
    double seconds = situation.time() - time;
    settled |= seconds > PATIENCE_SECONDS;
    Optional<Ball> seen = situation.ball().filter(ball -> ball.age() < seconds / 2);
    if (settled || seen.isEmpty()) {
      return;
    }
    BallModel model = situation.body().ball();
    FieldPoint ifHit = model.positionAfter(untouched.position(), velocity, seconds);
    FieldPoint ifMissed = model.positionAfter(untouched.position(), untouched.velocity(), seconds);
    double apart = ifHit.distanceTo(ifMissed);
    if (apart > situation.body().build().reach() + 3 * seen.get().error().spread()) {
      settled = true;
      page.touchChance = seen.get().position().distanceTo(ifMissed) < apart / 4 ? MISSED : 1;
      history.amended(page);
    }
  }
}
