package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.learned.LearnedOutcomes;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Outcome;
import java.util.List;
import java.util.Optional;

/** Gives an option the chance and the value that the team has learnt for it. */
record LearnedValuation(
    LearnedOutcomes outcomes, TimeCost timeCost, double cautionGoals, double impatienceGoals) {
  /** Learned values lie closer together than hand-set ones, so less loyalty and impatience do. */
  static final double SCALE = 0.3;

  /** What a ball costs more that the keeper loses in play, with nobody in goal. */
  private static final double EMPTY_GOAL = 0.25;

  /** Absent without a network, or in a game that it has not learnt. */
  static Optional<LearnedValuation> of(
      GameAnalysis analysis, Extensions extensions, TimeCost timeCost) {
    return extensions
        .learned()
        .flatMap(network -> LearnedOutcomes.of(analysis, network))
        .map(
            outcomes ->
                new LearnedValuation(
                    outcomes,
                    timeCost,
                    caution(analysis),
                    SCALE * new StateValue(analysis).impatience()));
  }

  private static double caution(GameAnalysis analysis) {
    boolean keeper = analysis.board().self().keeper() && !analysis.isRestart();
    return analysis.parameters(ValueParameters.class).cautionGoals() + (keeper ? EMPTY_GOAL : 0);
  }

  List<Float> inputs(Option option) {
    return outcomes.inputs(option, timeCost.windsUp(option));
  }

  Option of(Option option) {
    LearnedOutcomes.Forecast forecast = outcomes.of(option, timeCost.windsUp(option));
    Outcome intended = option.intended();
    // The search's own chance of a pass has other errors, above all for passes that are never
    // tried.
    double chance =
        option.aim() == Option.Aim.PASS
            ? (forecast.chance() + intended.chance()) / 2
            : forecast.chance();
    double dawdling = intended.result() == Outcome.Result.KEPT ? impatienceGoals : 0;
    return Option.of(
            option.kind(),
            option.action(),
            option.from(),
            option.seconds(),
            new Outcome(intended.result(), chance, intended.shirt(), intended.at()),
            option.outcomes().get(option.outcomes().size() - 1).at())
        .worth(
            chance * forecast.won() + (1 - chance) * (forecast.lost() - cautionGoals) - dawdling);
  }
}
