package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.internal.analysis.AnalysisParameters;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.option.Option;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.intent.Action;

/** What an option loses by the time that it takes, and by an opponent who gets there meanwhile. */
final class TimeCost {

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
    return analysis.parameters(SearchParameters.class).oneTouchShare() * body.build().kickSpeed();
  }

  /** The hardest kick toward a spot that there is time to set up. */
  double fastestTo(FieldPoint spot) {
    boolean hurried =
        !maySetUp
            || analysis.intercepts().rivalSeconds()
                < due + 2.5 * analysis.parameters(SearchParameters.class).windUpSeconds();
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
    double delay =
        Math.max(0, lineUp)
            + (windsUp(option) ? analysis.parameters(SearchParameters.class).windUpSeconds() : 0);
    double taken = Math.max(takenWithin(delay), rough ? 0 : spoilt());
    double value =
        (1 - taken) * option.value() + taken * Math.min(option.value(), stateValue.theirs(from));
    double dawdling = option.aim() == Option.Aim.CARRY ? stateValue.impatience() : 0;
    return value
        - dawdling
        - analysis.parameters(SearchParameters.class).hasteGoalsPerSecond()
            * (delay + (rough || option.aim() == Option.Aim.SHOT ? 0 : option.seconds()));
  }

  /** Whether a touch must set an option's kick up. */
  boolean windsUp(Option option) {
    return option.action() instanceof Action.Kick kick
        && option.aim() != Option.Aim.CLEARANCE
        && kick.speed() > 1.001 * speedAtOnce(kick.direction());
  }

  private double takenWithin(double delay) {
    double cycle = body.build().cycle();
    double settle = analysis.parameters(AnalysisParameters.class).settleSeconds() + cycle / 2;
    double late = due + delay + cycle - analysis.intercepts().rivalSeconds();
    return analysis.isRestart() ? 0 : delay / (delay + settle) * Odds.positive(late, settle);
  }

  /** The speed that one touch gives in a direction, as the ball lies. */
  double speedAtOnce(double direction) {
    if (due > 0 || analysis.parameters(SearchParameters.class).windUpSeconds() == 0) {
      return oneTouch();
    }
    Pose self = analysis.situation().self().pose();
    return NEAR_ENOUGH
        * body.speedAtOnce(self, from, analysis.board().ball().velocity(), direction);
  }
}
