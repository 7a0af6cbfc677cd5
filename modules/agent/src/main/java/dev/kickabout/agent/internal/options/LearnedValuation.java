package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.learned.LearnedOutcomes;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Outcome;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.intent.Action;
import java.util.List;
import java.util.Optional;

/** Gives an option the chance and the value that the team has learnt for it. */
record LearnedValuation(
    GameAnalysis analysis, LearnedOutcomes outcomes, TimeCost timeCost, double impatienceGoals) {
  /** Learned values lie closer together than hand-set ones, so less loyalty and impatience do. */
  static final double SCALE = 0.3;

  /** Absent without a network, in a game that it has not learnt, or where rules bar a shot. */
  static Optional<LearnedValuation> of(
      GameAnalysis analysis, Extensions extensions, TimeCost timeCost) {
    return extensions
        .learned()
        .filter(any -> !isShotBarred(analysis))
        .flatMap(network -> LearnedOutcomes.of(analysis, network))
        .map(
            outcomes ->
                new LearnedValuation(
                    analysis, outcomes, timeCost, SCALE * new StateValue(analysis).impatience()));
  }

  /** In their half the network counts on a shot, and would linger where none is lawful. */
  private static boolean isShotBarred(GameAnalysis analysis) {
    FieldPoint ball = analysis.board().ball().position();
    Option keep =
        Option.of(
            "shield",
            new Action.Shield(ball),
            ball,
            0,
            Outcome.of(Outcome.Result.KEPT, 1, ball),
            ball);
    return ball.x() > 0 && !analysis.situation().rules().on(keep).shotMayFollow();
  }

  List<Float> inputs(Option option) {
    return outcomes.inputs(option, timeCost.windsUp(option));
  }

  Option of(Option option) {
    LearnedOutcomes.Forecast forecast = outcomes.of(option, timeCost.windsUp(option));
    Outcome intended = option.intended();
    // The search's own chance has other errors: it knows passes that are never tried, and open
    // shots, which are rare.
    double mean = (forecast.chance() + intended.chance()) / 2;
    double chance =
        switch (option.aim()) {
          case PASS -> mean;
          case SHOT -> Math.max(mean, forecast.chance());
          default -> forecast.chance();
        };
    FieldPoint lostAt = option.outcomes().get(option.outcomes().size() - 1).at();
    double caution =
        analysis.parameters(ValueParameters.class).cautionGoals()
            + EmptyGoal.cost(analysis, option, lostAt);
    double lost = forecast.lost() - caution;
    double dawdling = intended.result() == Outcome.Result.KEPT ? impatienceGoals : 0;
    return Option.of(
            option.kind(),
            option.action(),
            option.from(),
            option.seconds(),
            new Outcome(intended.result(), chance, intended.shirt(), intended.at()),
            lostAt)
        .worth(chance * forecast.won() + (1 - chance) * lost - dawdling);
  }
}
