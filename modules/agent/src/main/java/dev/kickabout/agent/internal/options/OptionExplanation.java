package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Ruling;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.sketch.Explanation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The search's account of one cycle, for whoever watches. */
final class OptionExplanation {
  private static final int MOST_PERMITTED = 6;
  private static final int MOST_REFUSED = 4;

  private OptionExplanation() {}

  static Explanation.Options of(BestOptions choice, Situation situation, Action taken) {
    List<Option> options =
        choice.considered().get().stream()
            .sorted(Comparator.comparingDouble(option -> -option.value()))
            .toList();
    Optional<Option> chosen =
        options.stream().filter(option -> isLike(option.action(), taken)).findFirst();
    List<Explanation.Candidate> shown = new ArrayList<>();
    for (Option option : options) {
      Ruling ruling = situation.rules().on(option);
      boolean isChosen = ruling.permitted() && chosen.equals(Optional.of(option));
      long alike =
          shown.stream().filter(other -> other.refusedBy().isEmpty() == ruling.permitted()).count();
      if (isChosen || alike < (ruling.permitted() ? MOST_PERMITTED : MOST_REFUSED)) {
        shown.add(
            new Explanation.Candidate(
                option.kind(),
                option.intended().shirt(),
                option.from(),
                option.to(),
                option.value(),
                option.chance(),
                ruling.risk(),
                ruling.permitted() ? "" : ruling.rule(),
                isChosen));
      }
    }
    return new Explanation.Options(shown);
  }

  /** The shield may have changed how hard a kick is struck. */
  private static boolean isLike(Action one, Action other) {
    return one instanceof Action.Kick first && other instanceof Action.Kick second
        ? first.direction() == second.direction()
        : one.equals(other);
  }
}
