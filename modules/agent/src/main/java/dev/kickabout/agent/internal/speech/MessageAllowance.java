package dev.kickabout.agent.internal.speech;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.game.Fixture;

/** One player's share of the league's budget for messages. */
public final class MessageAllowance {
  /** The part of it that goes to telling touches, while rules apply. */
  public static final double FOR_RULES = 0.7;

  /** The share of the budget that is used; the rest allows for clocks that differ. */
  private static final double THRIFT = 0.9;

  private MessageAllowance() {}

  public static double perSecond(Situation situation) {
    return THRIFT * share(situation);
  }

  /** Whether the player may speak in every cycle. */
  public static boolean isUnlimited(Situation situation) {
    return share(situation) * situation.body().build().cycle() > THRIFT;
  }

  private static double share(Situation situation) {
    return situation.briefing().fixture().map(Fixture::messagesPerSecond).orElse(0.0)
        / situation.briefing().teamSize();
  }
}
