package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.TacticsBoard;
import dev.kickabout.agent.option.Option;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;

/** What a ball costs more that the keeper loses in play, with nobody in goal. */
final class EmptyGoal {
  private static final double GOALS = 0.6;

  /** The cost fades between these distances from the goal, in metres. */
  private static final double EMPTY_WITHIN = 25;

  private static final double KEEPER_BACK_BY = 42;

  private EmptyGoal() {}

  /** In goals, of an option that fails at a spot. */
  static double cost(GameAnalysis analysis, Option option, FieldPoint lostAt) {
    TacticsBoard board = analysis.board();
    // An aimed kick is lost to somebody unseen, who may be anywhere on its way.
    FieldPoint spot = option.aim() == Option.Aim.CLEARANCE ? lostAt : option.from();
    if (!board.self().keeper() || analysis.isRestart() || !board.pitch().contains(spot, 0)) {
      return 0;
    }
    double spare = KEEPER_BACK_BY - spot.distanceTo(board.ownGoal());
    return GOALS * Scalars.clamp(spare / (KEEPER_BACK_BY - EMPTY_WITHIN), 0, 1);
  }
}
