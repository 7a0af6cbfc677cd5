package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.InterceptTable;
import dev.kickabout.agent.option.Option;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.intent.Action;
import java.util.List;

/** What an option loses by the time that it takes, and by an opponent who gets there meanwhile. */
final class TimeCost {
  /** The speed that one touch can give, as a share of the hardest kick, and what more costs. */
  private static final Parameter ONE_TOUCH = new Parameter("search.one-touch", 1, 0.1, 1);

  private static final Parameter WIND_UP = new Parameter("search.wind-up-seconds", 0, 0, 5);

  /** What each second of lining up and of the ball's way costs, in goals. */
  private static final Parameter HASTE = new Parameter("search.haste", 0.001, 0, 1);

  static final List<Parameter> PARAMETERS = List.of(ONE_TOUCH, WIND_UP, HASTE);

  private static final double SPOILT = 0.5;

  /** A body makes at once a kick that is a little harder than it can manage. */
  private static final double NEAR_ENOUGH = 1.05;

  private final GameAnalysis analysis;
  private final Body body;

  private final FieldPoint from;
  private final double due;
  private final boolean maySetUp;

  TimeCost(GameAnalysis analysis) {
    this.analysis = analysis;
    this.body = analysis.board().body();

    this.from = analysis.intercepts().own().spot();
    this.due = analysis.intercepts().own().seconds();
    this.maySetUp = !analysis.isRestart() && analysis.situation().rules().mayTouchTwice(from, due);
  }

  /** Whether laws and rules allow a touch to set a kick up. */
  boolean maySetUp() {
    return maySetUp;
  }

  /** The speed that one touch usually gives. */
  double oneTouch() {
    return analysis.value(ONE_TOUCH) * body.build().kickSpeed();
  }

  /** The hardest kick toward a spot that there is time to set up. */
  double fastestTo(FieldPoint spot) {
    boolean hurried =
        !maySetUp || analysis.intercepts().rivalSeconds() < due + 2.5 * analysis.value(WIND_UP);
    return hurried ? speedAtOnce(from.directionTo(spot)) : Double.POSITIVE_INFINITY;
  }

  /** The chance that a soft touch goes astray because an opponent plays the ball too. */
  double spoilt() {
    return !analysis.isRestart() && analysis.intercepts().rivalSeconds() <= due ? SPOILT : 0;
  }

  double value(Option option, StateValue stateValue) {
    Action.Kick kick = (Action.Kick) option.action();
    boolean rough = option.aim() == Option.Aim.CLEARANCE;
    double lineUp =
        body.secondsToKick(analysis.board().self().mover(), from, kick.direction())
            - body.build().cycle()
            - due;
    boolean windsUp = !rough && kick.speed() > 1.001 * speedAtOnce(kick.direction());
    double delay = Math.max(0, lineUp) + (windsUp ? analysis.value(WIND_UP) : 0);
    double taken = Math.max(takenWithin(delay), rough ? 0 : spoilt());
    double value =
        (1 - taken) * option.value() + taken * Math.min(option.value(), stateValue.theirs(from));
    double dawdling = option.aim() == Option.Aim.CARRY ? stateValue.impatience() : 0;
    return value
        - dawdling
        - analysis.value(HASTE)
            * (delay + (rough || option.aim() == Option.Aim.SHOT ? 0 : option.seconds()));
  }

  private double takenWithin(double delay) {
    double cycle = body.build().cycle();
    double settle = analysis.value(InterceptTable.SETTLE_SECONDS) + cycle / 2;
    double late = due + delay + cycle - analysis.intercepts().rivalSeconds();
    return analysis.isRestart() ? 0 : delay / (delay + settle) * Odds.positive(late, settle);
  }

  private double speedAtOnce(double direction) {
    if (due > 0 || analysis.value(WIND_UP) == 0) {
      return oneTouch();
    }
    Pose self = analysis.situation().self().pose();
    return NEAR_ENOUGH
        * body.speedAtOnce(self, from, analysis.board().ball().velocity(), direction);
  }
}
