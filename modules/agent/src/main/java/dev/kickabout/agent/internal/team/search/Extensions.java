package dev.kickabout.agent.internal.team.search;

import dev.kickabout.agent.internal.team.board.Play;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.OptionSource;
import dev.kickabout.agent.option.Valuation;
import dev.kickabout.game.geometry.FieldPoint;
import java.util.List;

/** What a playbook's own classes add to the search. */
public record Extensions(List<OptionSource> sources, List<Valuation> valuations) {
  List<Option> options(Play play, FieldPoint ball) {
    return sources.stream()
        .flatMap(source -> source.options(play.situation(), ball).stream())
        .toList();
  }

  Option revalued(Play play, Option option) {
    Option valued = option;
    for (Valuation valuation : valuations) {
      valued = valued.worth(valuation.value(play.situation(), valued));
    }
    return valued;
  }
}
