package dev.kickabout.agent.parameter;

import dev.kickabout.game.body.Body;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * All that is known of one parameter.
 *
 * @param tuneLeast with {@code tuneMost}, the bounds that {@code tune} searches unless told others
 * @param derivation gives the usual value for a body, where it follows from the forward model
 */
public record ParameterSpec(
    String key,
    Unit unit,
    double usual,
    double least,
    double most,
    double tuneLeast,
    double tuneMost,
    String about,
    Optional<ToDoubleFunction<Body>> derivation) {
  /** One of which only the bounds are known. */
  public static ParameterSpec plain(String key, double usual, double least, double most) {
    return new ParameterSpec(
        key, Unit.FACTOR, usual, least, most, least, most, "", Optional.empty());
  }

  public double usualFor(Body body) {
    return derivation.isPresent() ? derivation.get().applyAsDouble(body) : usual;
  }
}
