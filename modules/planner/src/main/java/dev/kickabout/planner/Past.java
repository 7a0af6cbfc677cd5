package dev.kickabout.planner;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** All that one goal needs to know of the states before the present one. An immutable value. */
public final class Past {
  private final BitSet bits;

  Past(BitSet bits) {
    this.bits = bits;
  }

  BitSet bits() {
    return bits;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Past past && bits.equals(past.bits);
  }

  @Override
  public int hashCode() {
    return bits.hashCode();
  }

  @Override
  public String toString() {
    return "Past" + bits;
  }
}
