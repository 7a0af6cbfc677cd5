package dev.kickabout.agent.internal.rules;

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
 * The rules as they stand in one cycle. A risk is the weight of the accounts that would break one.
 */
final class Forecast implements Rules {
  private final Outlook outlook;

  private final Footing footing;
  private final Consequences consequences;

  Forecast(Outlook outlook, TeamPolicy policy) {
    this.outlook = outlook;

    footing = new Footing(outlook);
    consequences = new Consequences(outlook, policy);
  }

  Footing footing() {
    return footing;
  }

  Outlook outlook() {
    return outlook;
  }

  @Override
  public boolean apply() {
    return true;
  }

  @Override
  public boolean givePoints() {
    return outlook.rules().point().isPresent();
  }

  @Override
  public Ruling on(Option option) {
    if (option.aim() == Option.Aim.MOVE) {
      return mayStand(outlook.self(), option.to())
          ? Ruling.FREE
          : new Ruling(false, 1, "", 1, 0, true, 0);
    }
    return consequences.on(option);
  }

  @Override
  public boolean permitOnward(Option first, int shirt, FieldPoint to) {
    return consequences.permitOnward(first, shirt, to);
  }

  @Override
  public boolean mayTouch(int shirt, FieldPoint at, double seconds) {
    return mayStand(shirt, at)
        && risk(outlook.shirtOrUnknown(shirt), at, seconds, 1) <= outlook.caution();
  }

  @Override
  public int stepsAfterTouch(int shirt, FieldPoint at) {
    Rollout touched =
        outlook
            .rollout(outlook.accounts().get(0))
            .touch(Team.OURS, outlook.shirtOrUnknown(shirt), at);
    BitSet broken = touched.broken();
    return outlook.rules().point().stream().anyMatch(broken::get)
        ? -1
        : consequences.steps(touched, at);
  }

  @Override
  public boolean mayTouchTwice(FieldPoint at, double seconds) {
    return risk(outlook.self(), at, seconds, 2) <= outlook.caution();
  }

  @Override
  public boolean mayReceive(FieldPoint from, FieldPoint to) {
    Account likeliest = outlook.accounts().get(0);
    int holder = likeliest.possession().holder();
    int passer = outlook.shirtOrUnknown(holder == outlook.self() ? 0 : holder);
    Rollout passed = outlook.rollout(likeliest).touch(Team.OURS, passer, from).fork();
    return !outlook.breaks(passed.touch(Team.OURS, outlook.self(), to));
  }

  @Override
  public boolean mayStand(int shirt, FieldPoint at) {
    return footing.allows(shirt, at, footing.margin());
  }

  private double risk(int shirt, FieldPoint at, double seconds, int touches) {
    Build build = outlook.situation().body().build();
    double margin = outlook.doubt() + (touches - 1) * build.reach();
    Collection<FieldPoint> spots = outlook.sorts(shirt, at, margin, outlook.lastTouches()).values();
    double risk = 0;
    for (Account account : outlook.accounts()) {
      boolean breaks = false;
      for (FieldPoint spot : spots) {
        Rollout rollout =
            outlook.rollout(account).elapse(Math.min(seconds, 600) + build.cycle()).fork();
        if (touches > 1) {
          rollout.touch(Team.OURS, shirt, at).elapse(2 * build.cycle());
        }
        breaks |= outlook.breaks(rollout.touch(Team.OURS, shirt, spot));
      }
      risk += breaks ? account.weight() : 0;
    }
    return risk;
  }
}
