package dev.kickabout.agent.internal.executive;

import dev.kickabout.planner.Past;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * The states since play last began anew. Each change of state is one step of the formula's trace.
 */
final class Episode {
  /** An episode this long is begun again, so that memory stays flat however long play goes on. */
  private static final int MOST_STEPS = 10_000;

  private final List<BitSet> states = new ArrayList<>();
  private final Map<Goal, Cursor> cursors = new IdentityHashMap<>();

  private record Cursor(int step, Past past) {}

  /** The states before the present one. */
  List<BitSet> history() {
    return states.subList(0, states.size() - 1);
  }

  boolean isFull() {
    return states.size() >= MOST_STEPS;
  }

  void observe(BitSet state) {
    if (states.isEmpty() || !states.get(states.size() - 1).equals(state)) {
      states.add(state);
    }
  }

  /**
   * What a goal remembers of the states before the present one, also if it was not in force then.
   */
  Past pastOf(Goal goal) {
    Cursor cursor = cursors.get(goal);
    if (cursor == null) {
      cursor = new Cursor(0, goal.compiled().start());
    }
    while (cursor.step() < states.size() - 1) {
      cursor =
          new Cursor(
              cursor.step() + 1, goal.compiled().after(states.get(cursor.step()), cursor.past()));
    }
    cursors.put(goal, cursor);
    return cursor.past();
  }

  void beginNext() {

    states.clear();
    cursors.clear();
  }
}
