package dev.kickabout.simulator.internal.sphere;

import dev.kickabout.game.Message;
import dev.kickabout.simulator.internal.arena.Actor;
import dev.kickabout.simulator.internal.arena.Arena;
import dev.kickabout.simulator.internal.arena.Radio;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Speech carries 50 m. A listener takes in one message of its team in every second percept, and the
 * first to arrive wins; which that is depends on thinking time, and so here on chance.
 */
final class SphereRadio implements Radio {
  static final double PER_SECOND = 2.5;

  private static final double EARSHOT = 50;
  private static final int COST = 2;

  private final Arena arena;
  private final RandomGenerator random;
  private final int[] capacity;
  private final int[] candidates;
  private final List<List<Message>> first;

  SphereRadio(Arena arena, RandomGenerator random) {
    int players = arena.actors().size();
    this.arena = arena;
    this.random = random;
    this.capacity = new int[players];
    this.candidates = new int[players];
    this.first = new ArrayList<>(Collections.nCopies(players, List.of()));
    Arrays.fill(capacity, COST);
  }

  @Override
  public void say(Actor speaker, Message message) {
    for (Actor mate : arena.team(speaker.team())) {
      if (mate != speaker
          && capacity[mate.index()] >= COST
          && mate.position().distanceTo(speaker.position()) <= EARSHOT
          && random.nextInt(++candidates[mate.index()]) == 0) {
        first.set(mate.index(), List.of(message));
      }
    }
  }

  @Override
  public List<Message> hear(Actor listener) {
    int index = listener.index();
    List<Message> heard = first.set(index, List.of());
    candidates[index] = 0;
    capacity[index] = Math.min(COST, capacity[index] - COST * heard.size() + 1);
    return heard;
  }
}
