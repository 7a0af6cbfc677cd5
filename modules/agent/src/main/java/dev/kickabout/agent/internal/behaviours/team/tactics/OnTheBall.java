package dev.kickabout.agent.internal.behaviours.team.tactics;

import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.options.BestOptions;
import dev.kickabout.agent.internal.options.OptionFinder;
import dev.kickabout.agent.option.Option;
import dev.kickabout.game.sketch.Shape;
import dev.kickabout.game.sketch.Sketch;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/**
 * Carries out the best option with one aim, or where there is none, the best that is no shot.
 *
 * @param aim absent for the best of all
 */
public record OnTheBall(Optional<Option.Aim> aim, Function<GameAnalysis, BestOptions> search)
    implements Tactic {

  /** Below the survey's, so that nothing is kicked before the player has looked round. */
  private static final double DESIRE = 0.8;

  private static final double SECOND_BEST = 0.6;

  @Override
  public Proposal propose(GameAnalysis analysis, Sketch sketch) {
    if (analysis.isContested() && !analysis.duty().atBall()) {
      return Proposal.ABSTAIN;
    }
    BestOptions choice = search.apply(analysis);
    Optional<Option> wanted = aim.isPresent() ? choice.best(aim.get()) : choice.best();
    boolean favourite =
        wanted.isPresent() && (wanted.equals(choice.best()) || !analysis.isContested());
    boolean told = !analysis.isContested() && aim.equals(Optional.of(Option.Aim.SHOT));
    return wanted
        .or(() -> told ? OptionFinder.anyShot(analysis) : choice.onward())
        .map(option -> carryOut(option, favourite || told ? DESIRE : SECOND_BEST, sketch))
        .orElse(Proposal.ABSTAIN);
  }

  private static Proposal carryOut(Option option, double desire, Sketch sketch) {
    if (sketch.watched()) {
      String label =
          String.format(Locale.ROOT, "%s, %.0f%% likely", option.kind(), 100 * option.chance());
      sketch.draw("search", new Shape.Arrow(label, option.from(), option.to()));
    }
    return Proposal.act(option.action(), desire);
  }
}
