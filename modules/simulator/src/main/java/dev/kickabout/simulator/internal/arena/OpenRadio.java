package dev.kickabout.simulator.internal.arena;

import dev.kickabout.game.Message;
import java.util.ArrayList;
import java.util.List;

/** Every teammate hears every message in the next cycle. */
public final class OpenRadio implements Radio {
  private final Arena arena;
  private final List<List<Message>> inboxes = new ArrayList<>();

  public OpenRadio(Arena arena) {
    this.arena = arena;
    arena.actors().forEach(actor -> inboxes.add(new ArrayList<>()));
  }

  @Override
  public void say(Actor speaker, Message message) {
    for (Actor mate : arena.team(speaker.team())) {
      if (mate != speaker) {
        inboxes.get(mate.index()).add(message);
      }
    }
  }

  @Override
  public List<Message> hear(Actor listener) {
    List<Message> inbox = inboxes.get(listener.index());
    List<Message> heard = List.copyOf(inbox);
    inbox.clear();
    return heard;
  }
}
