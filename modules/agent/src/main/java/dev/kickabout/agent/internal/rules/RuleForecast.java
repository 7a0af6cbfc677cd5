package dev.kickabout.agent.internal.rules;

import dev.kickabout.agent.internal.events.PastHypothesis;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Rules;
import dev.kickabout.agent.option.Ruling;
import dev.kickabout.game.Team;
import dev.kickabout.game.body.Build;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.rules.TeamPolicy;
import java.util.BitSet;
import java.util.Collection;

/**
 * The rules as they stand in one cycle. A risk is the weight of the hypotheses that would break
 * one.
 */
public final class RuleForecast implements Rules {
  private final RuleContext context;

  private final ZonePermissions zonePermissions;
  private final OptionRollouts rollouts;

  public RuleForecast(RuleContext context, TeamPolicy policy) {
    this.context = context;

    zonePermissions = new ZonePermissions(context);
    rollouts = new OptionRollouts(context, policy);
  }

  public ZonePermissions zones() {
    return zonePermissions;
  }

  public RuleContext context() {
    return context;
  }

  @Override
  public boolean apply() {
    return true;
  }

  @Override
  public boolean givePoints() {
    return context.rules().point().isPresent();
  }

  @Override
  public Ruling on(Option option) {
    if (option.aim() == Option.Aim.MOVE) {
      return mayStand(context.self(), option.to())
          ? Ruling.FREE
          : new Ruling(false, 1, "", 1, 0, true, 0);
    }
    return rollouts.on(option);
  }

  @Override
  public boolean permitOnward(Option first, int shirt, FieldPoint to) {
    return rollouts.permitOnward(first, shirt, to);
  }

  @Override
  public boolean mayTouch(int shirt, FieldPoint at, double seconds) {
    return mayStand(shirt, at)
        && risk(context.shirtOrUnknown(shirt), at, seconds, 1) <= context.caution();
  }

  @Override
  public int stepsAfterTouch(int shirt, FieldPoint at) {
    Rollout touched =
        context
            .rollout(context.hypotheses().get(0))
            .touch(Team.OURS, context.shirtOrUnknown(shirt), at);
    BitSet broken = touched.broken();
    return context.rules().point().stream().anyMatch(broken::get)
        ? -1
        : rollouts.steps(touched, at);
  }

  @Override
  public boolean mayTouchTwice(FieldPoint at, double seconds) {
    return risk(context.self(), at, seconds, 2) <= context.caution();
  }

  @Override
  public boolean mayReceive(FieldPoint from, FieldPoint to) {
    PastHypothesis likeliest = context.hypotheses().get(0);
    int holder = likeliest.possession().holder();
    int passer = context.shirtOrUnknown(holder == context.self() ? 0 : holder);
    Rollout passed = context.rollout(likeliest).touch(Team.OURS, passer, from).fork();
    return !context.breaks(passed.touch(Team.OURS, context.self(), to));
  }

  @Override
  public boolean mayStand(int shirt, FieldPoint at) {
    return zonePermissions.allows(shirt, at, zonePermissions.marginMetres());
  }

  private double risk(int shirt, FieldPoint at, double seconds, int touches) {
    Build build = context.situation().body().build();
    double margin = context.doubtMetres() + (touches - 1) * build.reach();
    Collection<FieldPoint> spots = context.sorts(shirt, at, margin, context.lastTouches()).values();
    double risk = 0;
    for (PastHypothesis hypothesis : context.hypotheses()) {
      boolean breaks = false;
      for (FieldPoint spot : spots) {
        Rollout rollout =
            context.rollout(hypothesis).elapse(Math.min(seconds, 600) + build.cycle()).fork();
        if (touches > 1) {
          rollout.touch(Team.OURS, shirt, at).elapse(2 * build.cycle());
        }
        breaks |= context.breaks(rollout.touch(Team.OURS, shirt, spot));
      }
      risk += breaks ? hypothesis.weight() : 0;
    }
    return risk;
  }
}
