package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.rules.RuleParameters;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Outcome;
import dev.kickabout.agent.option.Ruling;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.intent.Action;
import org.hipparchus.util.FastMath;

/** What an option is worth against opponents on a pitch: each outcome's worth, by its chance. */
final class ContestEvaluation implements Evaluation {

  private final GameAnalysis analysis;
  private final StateValue stateValue;
  private final TimeCost timeCost;
  private final OpponentModel opponents;

  ContestEvaluation(
      GameAnalysis analysis, StateValue stateValue, TimeCost timeCost, OpponentModel opponents) {
    this.analysis = analysis;
    this.stateValue = stateValue;
    this.timeCost = timeCost;
    this.opponents = opponents;
  }

  @Override
  public double value(Option option, Ruling ruling) {
    double value = expected(option, ruling);
    return option.action() instanceof Action.Kick
        ? timeCost.value(option.worth(value), stateValue)
        : value;
  }

  /** Without what its time costs. */
  double expected(Option option, Ruling ruling) {
    Option.Aim aim = option.aim();
    boolean attempt = aim == Option.Aim.SHOT || aim == Option.Aim.PASS || aim == Option.Aim.CARRY;
    double value = 0;
    for (Outcome outcome : option.outcomes()) {
      FieldPoint at = outcome.at();
      double reached =
          switch (outcome.result()) {
            case SCORED -> 1;
            case KEPT, PASSED ->
                discounted(
                    stateValue.holding(
                        at,
                        opponents.after(option.from(), at, option.seconds()),
                        ruling.shotMayFollow()),
                    at,
                    ruling);
            case LOOSE -> discounted(stateValue.ours(at), at, ruling);
            case LOST -> attempt ? stateValue.lost(at) : stateValue.theirs(at);
          };
      value += outcome.chance() * reached;
    }
    return value;
  }

  /** Having the ball is worth more than not only as far as a lawful goal can come of it. */
  private double discounted(double held, FieldPoint at, Ruling ruling) {
    if (ruling.setback() == 0) {
      return held;
    }
    double lost = Math.min(held, stateValue.theirs(at));
    return lost
        + (held - lost)
            * FastMath.pow(
                analysis.parameters(RuleParameters.class).discountShare(), ruling.setback());
  }

  @Override
  public double ofForeseen(Option pass) {
    return expected(pass, Ruling.FREE);
  }

  @Override
  public double ours(FieldPoint spot) {
    return stateValue.ours(spot);
  }

  @Override
  public double lost(FieldPoint spot) {
    return stateValue.lost(spot);
  }

  @Override
  public double onward(FieldPoint spot) {
    return spot.directionTo(analysis.board().targetGoal());
  }

  StateValue worth() {
    return stateValue;
  }
}
