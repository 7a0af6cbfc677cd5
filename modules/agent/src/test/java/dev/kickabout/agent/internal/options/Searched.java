package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.behaviour.OptionSource;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.behaviour.Valuation;
import dev.kickabout.agent.internal.Stage;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.SetPlayProgress;
import dev.kickabout.agent.internal.speech.TeamListener;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Rules;
import java.util.List;
import java.util.Optional;

/** What the search makes of one staged moment. */
record Searched(OptionFinder finder, Situation situation) {
  static Searched on(Stage stage) {
    return on(stage, Rules.NONE);
  }

  static Searched on(Stage stage, Rules rules) {
    return new Searched(finder(List.of(), List.of()), stage.next().withRules(rules, 0));
  }

  static OptionFinder finder(List<OptionSource> sources, List<Valuation> valuations) {
    return finder(new Extensions(sources, valuations, Optional.empty()));
  }

  static OptionFinder finder(Extensions extensions) {
    return new OptionFinder(
        new TeamListener(), new SetPlayProgress(List.of(), news -> {}), extensions);
  }

  GameAnalysis analysis() {
    return finder.analysis(situation).orElseThrow();
  }

  Optional<Option> best(Option.Aim aim) {
    return finder.choice(analysis()).best(aim);
  }

  Option best() {
    return finder.best(situation).orElseThrow();
  }

  List<Option.Aim> aims() {
    return finder.all(situation).stream().map(Option::aim).toList();
  }

  OpponentModel opponents() {
    return OpponentModel.of(analysis());
  }
}
