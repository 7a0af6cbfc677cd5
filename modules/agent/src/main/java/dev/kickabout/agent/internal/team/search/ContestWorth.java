package dev.kickabout.agent.internal.team.search;

import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.internal.team.board.Play;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Outcome;
import dev.kickabout.agent.option.Ruling;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.intent.Action;
import java.util.List;
import org.hipparchus.util.FastMath;

/** What an option is worth against opponents on a pitch: each outcome's worth, by its chance. */
final class ContestWorth implements Evaluation {
  /**
   * The share of what the ball is worth that is left after a step that brings no lawful goal
   * nearer.
   */
  private static final Parameter DISCOUNT = new Parameter("rules.discount", 0.5, 0, 1);

  static final List<Parameter> PARAMETERS = List.of(DISCOUNT);

  private final Play play;
  private final Worth worth;
  private final Timing timing;
  private final Opposition opposition;

  ContestWorth(Play play, Worth worth, Timing timing, Opposition opposition) {
    this.play = play;
    this.worth = worth;
    this.timing = timing;
    this.opposition = opposition;
  }

  @Override
  public double value(Option option, Ruling ruling) {
    double value = expected(option, ruling);
    return option.action() instanceof Action.Kick
        ? timing.value(option.worth(value), worth)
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
                    worth.holding(
                        at,
                        opposition.after(option.from(), at, option.seconds()),
                        ruling.shotMayFollow()),
                    at,
                    ruling);
            case LOOSE -> discounted(worth.ours(at), at, ruling);
            case LOST -> attempt ? worth.lost(at) : worth.theirs(at);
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
    double lost = Math.min(held, worth.theirs(at));
    return lost + (held - lost) * FastMath.pow(play.value(DISCOUNT), ruling.setback());
  }

  @Override
  public double ofForeseen(Option pass) {
    return expected(pass, Ruling.FREE);
  }

  @Override
  public double ours(FieldPoint spot) {
    return worth.ours(spot);
  }

  @Override
  public double lost(FieldPoint spot) {
    return worth.lost(spot);
  }

  @Override
  public double onward(FieldPoint spot) {
    return spot.directionTo(play.board().targetGoal());
  }

  Worth worth() {
    return worth;
  }
}
