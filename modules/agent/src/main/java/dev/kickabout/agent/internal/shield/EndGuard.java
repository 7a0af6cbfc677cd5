package dev.kickabout.agent.internal.shield;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.intent.Action;
import java.util.function.Consumer;

/** Leaves the ball alone while either goal may be our own. Its place is also the best witness. */
final class EndGuard {
  /** How far the player keeps from the ball, in reaches. */
  private static final double STAND_OFF = 3;

  private final Consumer<String> news;
  private boolean wasInDoubt;

  EndGuard(Consumer<String> news) {
    this.news = news;
  }

  Action guard(Action action, Situation situation, boolean inDoubt) {
    if (inDoubt != wasInDoubt) {
      news.accept(
          inDoubt ? "cannot tell the ends apart, so leaves the ball alone" : "knows its end again");
    }
    wasInDoubt = inDoubt;
    boolean kicks = action instanceof Action.Kick || action instanceof Action.Tackle;
    return inDoubt && kicks ? standOff(situation) : action;
  }

  private static Action standOff(Situation situation) {
    FieldPoint here = situation.self().position();
    double away = STAND_OFF * situation.body().build().reach();
    return situation
        .ball()
        .map(Ball::position)
        .<Action>map(ball -> new Action.Move(ball.toward(here, away), here.directionTo(ball), 1))
        .orElse(new Action.Stand());
  }
}
