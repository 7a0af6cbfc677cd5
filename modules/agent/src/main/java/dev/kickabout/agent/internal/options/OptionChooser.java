package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.OpenShot;
import dev.kickabout.agent.option.Option;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.intent.Action;
import java.util.Optional;

/** Searches cycle after cycle, and stays with a choice until another is clearly better. */
public final class OptionChooser {

  /** Loyalty fades to nothing at this angle from the earlier kick. */
  private static final double LIKENESS = Math.toRadians(25);

  /** Once a touch has set a kick up, loyalty to it is so many times as great. */
  private static final double SET_UP = 8;

  private static final double SHARE_OF_VALUE = 0.05;

  /** Without a contest, other ways to carry the ball are looked for only this often. */
  private static final double REVIEW_SECONDS = 0.5;

  private final Extensions extensions;
  private final OpenShot openShot = new OpenShot();
  private Optional<Option> earlier = Optional.empty();
  private double chosenAt = Double.NEGATIVE_INFINITY;
  private double reviewedAt;
  private double shieldingSince;

  OptionChooser(Extensions extensions) {
    this.extensions = extensions;
  }

  public BestOptions choose(GameAnalysis analysis) {
    SearchParameters parameters = analysis.parameters(SearchParameters.class);
    double now = analysis.situation().time();
    if (now - chosenAt > 2.5 * analysis.board().build().cycle()) {
      earlier = Optional.empty();
    }
    if (earlier.filter(option -> option.aim() == Option.Aim.SHIELD).isEmpty()) {
      shieldingSince = now;
    }
    boolean wasCarry = earlier.filter(option -> option.aim() == Option.Aim.CARRY).isPresent();
    boolean setUp = earlier.isPresent() && !wasCarry;
    // Each touch of a dribble is a new choice, or a slight drift would be kept up for ever.
    double weight =
        analysis.situation().percept().touch().isEmpty()
            ? 1
            : setUp ? SET_UP : parameters.carryLoyaltyFactor();
    double loyalty = parameters.loyaltyGoals();
    boolean thorough = analysis.isContested() || !wasCarry || now - reviewedAt >= REVIEW_SECONDS;
    reviewedAt = thorough ? now : reviewedAt;
    BestOptions choice =
        new OptionSearch(
                analysis,
                extensions,
                option ->
                    likeness(option)
                        * (weight * loyalty
                            + Math.min(1, weight) * SHARE_OF_VALUE * Math.abs(option.value())))
            .run(earlier, now - shieldingSince, openShot, thorough);
    earlier = choice.best();
    chosenAt = now;
    return choice;
  }

  private double likeness(Option option) {
    return earlier.isPresent()
            && earlier.get().aim() == option.aim()
            && earlier.get().intended().shirt() == option.intended().shirt()
            && earlier.get().action() instanceof Action.Kick before
            && option.action() instanceof Action.Kick kick
        ? Math.max(0, 1 - Angles.apart(before.direction(), kick.direction()) / LIKENESS)
        : 0;
  }
}
