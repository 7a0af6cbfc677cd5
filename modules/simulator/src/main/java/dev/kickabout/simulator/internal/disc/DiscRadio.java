package dev.kickabout.simulator.internal.disc;

import dev.kickabout.game.Message;
import dev.kickabout.simulator.internal.arena.Actor;
import dev.kickabout.simulator.internal.arena.Arena;
import dev.kickabout.simulator.internal.arena.Radio;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** A listener gets one message a cycle: the attended teammate's, or else any within range. */
final class DiscRadio implements Radio {
  private static final double RANGE = 50;

  private final Arena arena;
  private final Function<Actor, OptionalInt> attention;
  private final RandomGenerator random;
  private final List<SortedMap<Integer, Message>> inboxes = new ArrayList<>();

  DiscRadio(Arena arena, Function<Actor, OptionalInt> attention, RandomGenerator random) {
    this.arena = arena;
    this.attention = attention;
    this.random = random;
    arena.actors().forEach(actor -> inboxes.add(new TreeMap<>()));
  }

  @Override
  public void say(Actor speaker, Message message) {
    for (Actor mate : arena.team(speaker.team())) {
      if (mate != speaker && mate.position().distanceTo(speaker.position()) <= RANGE) {
        inboxes.get(mate.index()).put(speaker.number(), message);
      }
    }
  }

  @Override
  public List<Message> hear(Actor listener) {
    SortedMap<Integer, Message> inbox = inboxes.get(listener.index());
    if (inbox.isEmpty()) {
      return List.of();
    }
    Message any = List.copyOf(inbox.values()).get(random.nextInt(inbox.size()));
    Message heard = inbox.getOrDefault(attention.apply(listener).orElse(0), any);
    inbox.clear();
    return List.of(heard);
  }
}
