package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.rules.RuleParameters;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Ruling;
import java.util.Optional;

/** Holds options to the rules, and values those that they permit. */
final class OptionEvaluator {

  private final GameAnalysis analysis;
  private final Extensions extensions;
  private final Evaluation evaluation;

  OptionEvaluator(
      GameAnalysis analysis, TimeCost timeCost, OpponentModel opponents, Extensions extensions) {
    this.analysis = analysis;
    this.extensions = extensions;
    evaluation =
        analysis.isContested()
            ? new ContestEvaluation(analysis, new StateValue(analysis), timeCost, opponents)
            : new OpenEvaluation(analysis);
  }

  Evaluation evaluation() {
    return evaluation;
  }

  /** The option with its value, unless the rules forbid it. */
  Optional<Option> of(Option option) {
    Ruling ruling = analysis.situation().rules().on(option);
    if (!ruling.permitted()) {
      return Optional.empty();
    }
    double value =
        evaluation.value(option, ruling)
            + ruling.point()
            - analysis.parameters(RuleParameters.class).breachGoals() * ruling.regret();
    return Optional.of(extensions.revalued(analysis, option.worth(value)));
  }
}
