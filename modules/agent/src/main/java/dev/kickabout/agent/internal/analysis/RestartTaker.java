package dev.kickabout.agent.internal.analysis;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;

/** No double touch: who took our restart, until somebody else has got to the ball. */
final class RestartTaker {

  private static final int NOBODY = 0;

  private int shirt = NOBODY;
  private double tookAt;

  /** Teammates ask too, or each would leave the ball to a taker who may not have it. */
  boolean bars(Situation situation, PlayerState piece) {
    return shirt != NOBODY
        && piece.number() == shirt
        && situation.game().mode() == PlayMode.PLAY_ON
        && situation.time() - tookAt
            < situation.parameters(AnalysisParameters.class).barredSeconds();
  }

  void observe(Situation situation, TacticsBoard board, InterceptTable intercepts, boolean atBall) {
    if (situation.game().mode() != PlayMode.PLAY_ON) {
      tookAt = situation.time();
      shirt = situation.game().restart() == Team.OURS ? taker(board, intercepts, atBall) : NOBODY;
      return;
    }
    double others = Math.min(intercepts.mateSeconds(), intercepts.rivalSeconds());
    double own = intercepts.own().seconds();
    double cycle = board.build().cycle();
    if (shirt == board.self().number()
        ? own > 0 && others < cycle
        : Math.min(own, others) < cycle) {
      shirt = NOBODY;
    }
  }

  private static int taker(TacticsBoard board, InterceptTable intercepts, boolean atBall) {
    if (atBall) {
      return board.mates().isEmpty() ? NOBODY : board.self().number();
    }
    return intercepts
        .mate()
        .filter(mate -> mate.seconds() < intercepts.own().seconds())
        .map(mate -> mate.piece().number())
        .orElse(NOBODY);
  }
}
