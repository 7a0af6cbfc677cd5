package dev.kickabout.cli;

import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import java.util.Optional;
import java.util.OptionalDouble;

/** Checks the numbers that options give. */
final class Ranges {
  private static final double MOST_SECONDS = 86_400;

  private Ranges() {}

  static <T extends Number> T within(String option, T value, double least, double most) {
    if (!(value.doubleValue() >= least && value.doubleValue() <= most)) {
      throw new InputException(
          Place.of(option),
          value + " is out of range",
          "Give a number from " + plain(least) + " to " + plain(most) + ".");
    }
    return value;
  }

  /** The value of {@code --seconds}, if it was given. */
  static OptionalDouble seconds(Optional<Double> given) {
    return given.stream()
        .mapToDouble(seconds -> within("--seconds", seconds, 0.1, MOST_SECONDS))
        .findAny();
  }

  private static String plain(double value) {
    return value == Math.rint(value) ? Long.toString((long) value) : Double.toString(value);
  }
}
