package dev.kickabout.planner.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An int array as a key of a map. The array must not change afterwards. */
public record Tuple(int[] values) {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Tuple tuple && Arrays.equals(values, tuple.values);
  }

  @Override
  public int hashCode() {
    // Arrays.hashCode's small multiplier makes tuples of small numbers collide.
    int hash = 0;
    for (int value : values) {
      hash = (hash + value + 1) * 0x9E3779B1;
    }
    return hash;
  }
}
