package dev.kickabout.leagues.soccer3d;

import dev.kickabout.game.Briefing;
import dev.kickabout.game.GameState;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.intent.Intent;

/**
 * Keeps the taker of a restart off the ball until somebody else has played it, as SimSpark demands.
 */
final class SecondTouch {
  /** If nobody comes for so long, a free kick against us is better than no play at all. */
  private static final double LONGEST_WAIT = 15;

  private final boolean applies;
  private final double reach;
  private double takenAt = Double.NEGATIVE_INFINITY;

  SecondTouch(Briefing briefing) {
    applies = briefing.teamSize() > 1;
    reach = briefing.body().build().reach();
  }

  void note(boolean kicks, GameState game, double time) {
    if (applies && kicks && game.mode().isRestart()) {
      takenAt = time;
    }
  }

  Decision applyTo(Decision decision, GameState game) {
    Belief belief = decision.belief();
    if (belief.ball().filter(ball -> isAtAnother(ball, belief)).isPresent()
        && belief.time() > takenAt + 1) {
      takenAt = Double.NEGATIVE_INFINITY;
    }
    Intent intent = decision.intent();
    if (game.mode() != PlayMode.PLAY_ON
        || belief.time() > takenAt + LONGEST_WAIT
        || intent.action() instanceof Action.Move) {
      return decision;
    }
    return new Decision(
        new Intent(new Action.Stand(), intent.gaze(), intent.say(), intent.asleep()),
        belief,
        decision.level(),
        decision.role(),
        decision.goal(),
        decision.task(),
        decision.news());
  }

  private boolean isAtAnother(Ball ball, Belief belief) {
    return belief.players().stream()
        .anyMatch(other -> other.position().distanceTo(ball.position()) < 1.5 * reach);
  }
}
