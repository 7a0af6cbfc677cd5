package dev.kickabout.simulator.internal.spl;

import dev.kickabout.game.Message;
import dev.kickabout.game.truth.Event;
import dev.kickabout.simulator.internal.arena.Actor;
import dev.kickabout.simulator.internal.arena.Arena;
import dev.kickabout.simulator.internal.arena.OpenRadio;
import dev.kickabout.simulator.internal.arena.Radio;
import java.util.List;

/**
 * A team may send 1200 messages in a full game, the walks to each half's kick-off included, and in
 * proportion in a shorter one. One more, and its score is zero for good.
 */
final class MessageBudget implements Radio {
  private static final double UNCLOCKED_SECONDS =
      2 * (SplReferee.READY_SECONDS + SplReferee.SET_SECONDS);

  static final double PER_SECOND = 1200 / (1200 + UNCLOCKED_SECONDS);

  private final Arena arena;
  private final Radio air;
  private final long budget;
  private final long[] sent = new long[2];

  MessageBudget(Arena arena, double seconds) {
    this.arena = arena;
    this.air = new OpenRadio(arena);
    this.budget = Math.round(PER_SECOND * (seconds + UNCLOCKED_SECONDS));
  }

  @Override
  public void say(Actor speaker, Message message) {
    air.say(speaker, message);
    if (sent[speaker.team().ordinal()]++ == budget) {
      arena.report(Event.Type.FOUL, speaker, "too many messages");
      arena.board().annul(speaker.team());
    }
  }

  @Override
  public List<Message> hear(Actor listener) {
    return air.hear(listener);
  }
}
