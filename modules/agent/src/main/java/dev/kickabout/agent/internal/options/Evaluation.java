package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Ruling;
import dev.kickabout.game.geometry.FieldPoint;

/** The built-in valuation: what options are worth on one kind of ground, in goals. */
interface Evaluation {
  static Evaluation of(GameAnalysis analysis, TimeCost timeCost, OpponentModel opponents) {
    return analysis.isContested()
        ? new ContestEvaluation(analysis, new StateValue(analysis), timeCost, opponents)
        : new OpenEvaluation(analysis);
  }

  double value(Option option, Ruling ruling);

  /** Of a teammate's pass that has yet to be chosen, whatever time it takes. */
  double ofForeseen(Option pass);

  /** With the ball ours on a spot, wherever the opponents are. */
  double ours(FieldPoint spot);

  /** With the ball lost on a spot in a fair try. */
  double lost(FieldPoint spot);

  /** The direction in which the ball had best go on from a spot. */
  double onward(FieldPoint spot);
}
