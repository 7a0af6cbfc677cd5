package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.behaviour.OptionSource;
import dev.kickabout.agent.behaviour.Valuation;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.learned.Perceptron;
import dev.kickabout.agent.option.Option;
import dev.kickabout.game.geometry.FieldPoint;
import java.util.List;
import java.util.Optional;

/** What a playbook's own classes and its network add to the search. */
public record Extensions(
    List<OptionSource> sources, List<Valuation> valuations, Optional<Perceptron> learned) {
  List<Option> options(GameAnalysis analysis, FieldPoint ball) {
    return sources.stream()
        .flatMap(source -> source.options(analysis.situation(), ball).stream())
        .toList();
  }

  Option revalued(GameAnalysis analysis, Option option) {
    Option valued = option;
    for (Valuation valuation : valuations) {
      valued = valued.worth(valuation.value(analysis.situation(), valued));
    }
    return valued;
  }
}
