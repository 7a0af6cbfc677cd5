package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.learned.LearnedOutcomes;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Outcome;
import java.util.List;
import java.util.Optional;

/** Gives an option the chance and the value that the team has learnt for it. */
record LearnedValuation(LearnedOutcomes outcomes, TimeCost timeCost, double cautionGoals) {
  /** Absent without a network, or under rules: it knows of none, nor what a state is worth then. */
  static Optional<LearnedValuation> of(
      GameAnalysis analysis, Extensions extensions, TimeCost timeCost) {
    return extensions
        .learned()
        .filter(any -> !analysis.situation().rules().apply())
        .flatMap(network -> LearnedOutcomes.of(analysis, network))
        .map(
            outcomes ->
                new LearnedValuation(
                    outcomes, timeCost, analysis.parameters(ValueParameters.class).cautionGoals()));
  }

  List<Float> inputs(Option option) {
    return outcomes.inputs(option, timeCost.windsUp(option));
  }

  Option of(Option option) {
    LearnedOutcomes.Forecast forecast = outcomes.of(option, timeCost.windsUp(option));
    Outcome intended = option.intended();
    // The search's own chance of a pass was fitted to the real server, and its errors are others.
    double chance =
        option.aim() == Option.Aim.PASS
            ? (forecast.chance() + intended.chance()) / 2
            : forecast.chance();
    return Option.of(
            option.kind(),
            option.action(),
            option.from(),
            option.seconds(),
            new Outcome(intended.result(), chance, intended.shirt(), intended.at()),
            option.outcomes().get(option.outcomes().size() - 1).at())
        .worth(chance * forecast.won() + (1 - chance) * (forecast.lost() - cautionGoals));
  }
}
