package dev.kickabout.planner.internal.search;

import dev.kickabout.planner.internal.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Numbers states in the order in which they are first seen. */
final class StateTable {
  private final List<long[]> states = new ArrayList<>();
  private final Ints hashes = new Ints();

  /** Open addressing; an entry is a state's number plus one. */
  private int[] slots = new int[64];

  int size() {
    return states.size();
  }

  long[] get(int number) {
    return states.get(number);
  }

  boolean contains(long[] state) {
    return !states.isEmpty() && slots[slotOf(state, hash(state))] != 0;
  }

  /** The state's number, which is the old {@link #size} if the state is new. */
  int add(long[] state) {
    int hash = hash(state);
    int slot = slotOf(state, hash);
    if (slots[slot] != 0) {
      return slots[slot] - 1;
    }
    states.add(state);
    hashes.add(hash);
    slots[slot] = states.size();
    if (2 * states.size() > slots.length) {
      slots = new int[4 * slots.length];
      for (int i = 0; i < states.size(); i++) {
        slots[slotOf(states.get(i), hashes.get(i))] = i + 1;
      }
    }
    return states.size() - 1;
  }

  private int slotOf(long[] state, int hash) {
    int slot = hash & (slots.length - 1);
    while (slots[slot] != 0
        && (hashes.get(slots[slot] - 1) != hash
            || !Arrays.equals(states.get(slots[slot] - 1), state))) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private static int hash(long[] state) {
    long hash = 0;
    for (long word : state) {
      hash = (hash ^ word) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 32;
    }
    return (int) (hash * 0x9E3779B97F4A7C15L >>> 32);
  }
}
