package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.option.Option;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The best permitted option for each aim.
 *
 * @param pressed an opponent can be at the ball before long
 * @param considered gives the finalists, refused ones included, to whoever watches
 */
public record BestOptions(
    Map<Option.Aim, Option> options, boolean pressed, Supplier<List<Option>> considered) {

  /** Of two that are worth the same, the first. */
  static Option better(Option one, Option other) {
    return other.value() > one.value() ? other : one;
  }

  public Optional<Option> best(Option.Aim aim) {
    return Optional.ofNullable(options.get(aim));
  }

  /** The best of all. There is none only where the rules forbid every play. */
  public Optional<Option> best() {
    return best(Option.Aim.SHOT)
        .filter(shot -> onward().filter(other -> other.value() >= shot.value()).isEmpty())
        .or(this::onward);
  }

  /** The best that is no shot. */
  public Optional<Option> onward() {
    return options.values().stream()
        .filter(option -> option.aim() != Option.Aim.SHOT)
        .max(Comparator.comparingDouble(Option::value));
  }

  public boolean bestIs(Option.Aim aim) {
    return best().filter(option -> option.aim() == aim).isPresent();
  }

  public boolean onwardIs(Option.Aim aim) {
    return onward().filter(option -> option.aim() == aim).isPresent();
  }
}
