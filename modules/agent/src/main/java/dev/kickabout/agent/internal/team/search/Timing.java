package dev.kickabout.agent.internal.team.search;

import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.internal.team.board.Play;
import dev.kickabout.agent.internal.team.board.Race;
import dev.kickabout.agent.option.Option;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.intent.Action;
import java.util.List;

/** What an option loses by the time that it takes, and by an opponent who gets there meanwhile. */
final class Timing {
  /** The speed that one touch can give, as a share of the hardest kick, and what more costs. */
  private static final Parameter ONE_TOUCH = new Parameter("search.one-touch", 1, 0.1, 1);

  private static final Parameter WIND_UP = new Parameter("search.wind-up-seconds", 0, 0, 5);

  /** What each second of lining up and of the ball's way costs, in goals. */
  private static final Parameter HASTE = new Parameter("search.haste", 0.001, 0, 1);

  static final List<Parameter> PARAMETERS = List.of(ONE_TOUCH, WIND_UP, HASTE);

  private static final double SPOILT = 0.5;

  /** A body makes at once a kick that is a little harder than it can manage. */
  private static final double NEAR_ENOUGH = 1.05;

  private final Play play;
  private final Body body;

  private final FieldPoint from;
  private final double due;
  private final boolean maySetUp;

  Timing(Play play) {
    this.play = play;
    this.body = play.board().body();

    this.from = play.race().own().spot();
    this.due = play.race().own().seconds();
    this.maySetUp = !play.isRestart() && play.situation().rules().mayTouchTwice(from, due);
  }

  /** Whether laws and rules allow a touch to set a kick up. */
  boolean maySetUp() {
    return maySetUp;
  }

  /** The speed that one touch usually gives. */
  double oneTouch() {
    return play.value(ONE_TOUCH) * body.build().kickSpeed();
  }

  /** The hardest kick toward a spot that there is time to set up. */
  double fastestTo(FieldPoint spot) {
    boolean hurried = !maySetUp || play.race().rivalSeconds() < due + 2.5 * play.value(WIND_UP);
    return hurried ? speedAtOnce(from.directionTo(spot)) : Double.POSITIVE_INFINITY;
  }

  /** The chance that a soft touch goes astray because an opponent plays the ball too. */
  double spoilt() {
    return !play.isRestart() && play.race().rivalSeconds() <= due ? SPOILT : 0;
  }

  double value(Option option, Worth worth) {
    Action.Kick kick = (Action.Kick) option.action();
    boolean rough = option.aim() == Option.Aim.CLEARANCE;
    double lineUp =
        body.secondsToKick(play.board().self().mover(), from, kick.direction())
            - body.build().cycle()
            - due;
    boolean windsUp = !rough && kick.speed() > 1.001 * speedAtOnce(kick.direction());
    double delay = Math.max(0, lineUp) + (windsUp ? play.value(WIND_UP) : 0);
    double taken = Math.max(takenWithin(delay), rough ? 0 : spoilt());
    double value =
        (1 - taken) * option.value() + taken * Math.min(option.value(), worth.theirs(from));
    double dawdling = option.aim() == Option.Aim.CARRY ? worth.impatience() : 0;
    return value
        - dawdling
        - play.value(HASTE)
            * (delay + (rough || option.aim() == Option.Aim.SHOT ? 0 : option.seconds()));
  }

  private double takenWithin(double delay) {
    double cycle = body.build().cycle();
    double settle = play.value(Race.SETTLE_SECONDS) + cycle / 2;
    double late = due + delay + cycle - play.race().rivalSeconds();
    return play.isRestart() ? 0 : delay / (delay + settle) * Odds.positive(late, settle);
  }

  private double speedAtOnce(double direction) {
    if (due > 0 || play.value(WIND_UP) == 0) {
      return oneTouch();
    }
    Pose self = play.situation().self().pose();
    return NEAR_ENOUGH * body.speedAtOnce(self, from, play.board().ball().velocity(), direction);
  }
}
