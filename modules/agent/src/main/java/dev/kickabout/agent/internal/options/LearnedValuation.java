package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.internal.learned.LearnedOutcomes;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Outcome;

/** Gives an option the chance and the value that the team has learnt for it. */
record LearnedValuation(LearnedOutcomes outcomes, TimeCost timeCost, double cautionGoals) {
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
