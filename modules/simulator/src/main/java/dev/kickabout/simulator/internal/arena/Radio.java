package dev.kickabout.simulator.internal.arena;

import dev.kickabout.game.Message;
import java.util.List;

/** Carries what players say. */
public interface Radio {
  void say(Actor speaker, Message message);

  /** What teammates have said since the last call for this listener. */
  List<Message> hear(Actor listener);
}
