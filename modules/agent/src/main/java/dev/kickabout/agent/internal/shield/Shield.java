package dev.kickabout.agent.internal.shield;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.options.Alternatives;
import dev.kickabout.agent.internal.rules.RuleForecast;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Ruling;
import dev.kickabout.agent.semantics.Mouth;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.intent.Action;

/**
 * Has the last word on an action, whoever proposed it (Bloem et al. 2015). It lets a lawful one
 * pass unchanged.
 */
final class Shield {
  /** How far a player who may not touch the ball keeps from it, in reaches. */
  private static final double STAND_OFF = 2.5;

  private final RuleForecast forecast;
  private final Situation situation;
  private final Alternatives alternatives;
  private final ZoneAvoidance avoidance;

  /**
   * What the body is to do.
   *
   * @param remark says what was changed or risked and why; empty if nothing was
   */
  record Verdict(Action action, String remark, boolean isNews) {
    /** One that is routine. */
    Verdict(Action action, String remark) {
      this(action, remark, false);
    }
  }

  Shield(RuleForecast forecast, Situation situation, Alternatives alternatives) {
    this.forecast = forecast;
    this.situation = situation;
    this.alternatives = alternatives;
    this.avoidance = new ZoneAvoidance(forecast);
  }

  Verdict check(Action action) {
    PlayMode mode = situation.game().mode();
    FieldPoint here = situation.self().position();
    if (action instanceof Action.Place place) {
      // The league's own laws come first, and they keep a team in its half for a kick-off.
      FieldPoint lawful = avoidance.lawful(place.at());
      return changed(
          action, lawful.x() < 0 ? new Action.Place(lawful) : place, "it takes another place");
    } else if (action instanceof Action.Move move) {
      return changed(
          action,
          mode == PlayMode.KICK_OFF ? move : avoidance.bend(move),
          "it keeps out of a zone");
    } else if (action instanceof Action.Stand || situation.ball().isEmpty()) {
      Action.Move stay = new Action.Move(here, situation.self().pose().heading(), 1);
      Action.Move moved = mode == PlayMode.PLAY_ON ? avoidance.bend(stay) : stay;
      boolean stays = moved.equals(stay) || situation.percept().condition().penalised();
      return changed(action, stays ? action : moved, "it leaves a zone");
    }
    Option asked = alternatives.foresee(situation, action);
    double seconds =
        situation
            .body()
            .secondsToReach(
                situation.self().mover(), asked.from(), situation.body().build().reach());
    if (!forecast.mayTouch(situation.briefing().number(), asked.from(), seconds)) {
      return new Verdict(standOff(asked.from()), "it may not touch the ball");
    }
    if (!avoidance.isClear(asked.from()) && mode == PlayMode.PLAY_ON) {
      return new Verdict(
          avoidance.bend(new Action.Move(asked.from(), here.directionTo(asked.from()), 1)),
          "it goes round a zone");
    }
    return action instanceof Action.Intercept ? new Verdict(action, "") : play(asked, seconds);
  }

  private Verdict play(Option asked, double seconds) {
    Ruling ruling = forecast.on(asked);
    if (ruling.permitted()) {
      boolean risky = ruling.risk() > forecast.context().caution();
      return new Verdict(
          lawfully(asked, seconds),
          risky ? "it takes the least risk of breaking '" + ruling.rule() + "'" : "",
          risky);
    }
    String refusal = "a " + asked.kind() + " would break '" + ruling.rule() + "'";
    return alternatives
        .best(situation)
        .map(
            other ->
                new Verdict(
                    lawfully(other, seconds), refusal + ", so it takes a " + other.kind(), true))
        .orElseGet(() -> new Verdict(standOff(asked.from()), refusal + ", so it waits", true));
  }

  private Action lawfully(Option option, double seconds) {
    return option.action() instanceof Action.Kick kick
            && !forecast.mayTouchTwice(option.from(), seconds)
        ? situation.body().inOneTouch(kick)
        : option.action();
  }

  /** Between the ball and our goal, ready for whoever may play it. */
  private Action standOff(FieldPoint ball) {
    FieldPoint here = situation.self().position();
    FieldPoint toward = situation.map().ownGoal().map(Mouth::middle).orElse(here);
    double away = Math.min(STAND_OFF * situation.body().build().reach(), ball.distanceTo(toward));
    FieldPoint spot =
        ball.toward(
            toward, toward.equals(here) ? 2 * STAND_OFF * situation.body().build().reach() : away);
    return avoidance.bend(new Action.Move(spot, spot.directionTo(ball), 1));
  }

  private static Verdict changed(Action asked, Action given, String remark) {
    return new Verdict(given, given.equals(asked) ? "" : remark);
  }
}
