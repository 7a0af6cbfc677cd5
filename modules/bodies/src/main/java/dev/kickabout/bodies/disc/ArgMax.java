package dev.kickabout.bodies.disc;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** Picks by worth, weighing each choice once. */
final class ArgMax {
  private ArgMax() {}

  /** The first of the worthiest; there must be at least one choice. */
  static <T> T of(List<T> choices, ToDoubleFunction<T> worth) {
    T best = choices.get(0);
    double most = Double.NEGATIVE_INFINITY;
    for (T choice : choices) {
      double value = worth.applyAsDouble(choice);
      if (value > most) {
        most = value;
        best = choice;
      }
    }
    return best;
  }
}
