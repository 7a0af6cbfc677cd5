package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.rules.RuleParameters;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Ruling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Holds options to the rules, and values those that they permit. */
final class OptionEvaluator {

  private final GameAnalysis analysis;
  private final Extensions extensions;
  private final Evaluation evaluation;
  private final Optional<LearnedValuation> learned;
  private final List<Option> refused = new ArrayList<>();

  OptionEvaluator(
      GameAnalysis analysis, TimeCost timeCost, OpponentModel opponents, Extensions extensions) {
    this.analysis = analysis;
    this.extensions = extensions;
    evaluation = Evaluation.of(analysis, timeCost, opponents);
    learned = LearnedValuation.of(analysis, extensions, timeCost);
  }

  boolean isLearned() {
    return learned.isPresent();
  }

  Evaluation evaluation() {
    return evaluation;
  }

  /** The option with its value, unless the rules forbid it. */
  Optional<Option> of(Option option) {
    Ruling ruling = analysis.situation().rules().on(option);
    if (!ruling.permitted()) {
      refused.add(option);
      return Optional.empty();
    }
    Option valued = valued(option, ruling);
    double value =
        valued.value()
            + ruling.point()
            - analysis.parameters(RuleParameters.class).breachGoals() * ruling.regret();
    return Optional.of(extensions.revalued(analysis, valued.worth(value)));
  }

  private Option valued(Option option, Ruling ruling) {
    return learned
        .filter(any -> option.aim() != Option.Aim.TACKLE)
        .map(valuation -> valuation.of(option))
        .map(free -> free.worth(free.value() - LearnedValuation.SCALE * hindrance(option, ruling)))
        .orElseGet(() -> option.worth(evaluation.value(option, ruling)));
  }

  /** What the rules take from an option's hand-set worth. A network knows of no rules. */
  private double hindrance(Option option, Ruling ruling) {
    return ruling.setback() == 0 && ruling.shotMayFollow()
        ? 0
        : evaluation.value(option, Ruling.FREE) - evaluation.value(option, ruling);
  }

  /**
   * The best that the rules have refused for each aim and receiver, valued as if there were no
   * rules.
   */
  List<Option> bestRefused() {
    Map<List<Object>, Option> best = new LinkedHashMap<>();
    for (Option option : refused) {
      best.merge(
          List.of(option.aim(), option.intended().shirt()),
          extensions.revalued(analysis, valued(option, Ruling.FREE)),
          BestOptions::better);
    }
    return List.copyOf(best.values());
  }
}
