package dev.kickabout.agent.internal.team.search;

import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.internal.team.board.Play;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Ruling;
import java.util.List;
import java.util.Optional;

/** Holds options to the rules, and values those that they permit. */
final class Appraisal {
  /** What a breach costs, in goals, where no team could promise to avoid it. */
  private static final Parameter BREACH = new Parameter("rules.breach-cost", 0.3, 0, 100);

  static final List<Parameter> PARAMETERS = List.of(BREACH);

  private final Play play;
  private final Extensions extensions;
  private final Evaluation evaluation;

  Appraisal(Play play, Timing timing, Opposition opposition, Extensions extensions) {
    this.play = play;
    this.extensions = extensions;
    evaluation =
        play.isContested()
            ? new ContestWorth(play, new Worth(play), timing, opposition)
            : new OpenWorth(play);
  }

  Evaluation evaluation() {
    return evaluation;
  }

  /** The option with its value, unless the rules forbid it. */
  Optional<Option> of(Option option) {
    Ruling ruling = play.situation().rules().on(option);
    if (!ruling.permitted()) {
      return Optional.empty();
    }
    double value =
        evaluation.value(option, ruling) + ruling.point() - play.value(BREACH) * ruling.regret();
    return Optional.of(extensions.revalued(play, option.worth(value)));
  }
}
