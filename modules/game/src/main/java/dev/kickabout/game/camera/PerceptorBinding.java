package dev.kickabout.game.camera;

import dev.kickabout.game.input.Place;
import java.util.List;
import java.util.OptionalDouble;

/**
 * The model that finds one kind of thing.
 *
 * @param model {@code network}, {@code cascade}, or the path of a file
 * @param classes those of the model that count as the kind; none for the one of the kind's name
 * @param confidence the least of a YOLO model's that counts
 * @param place where this is said
 */
public record PerceptorBinding(
    String model, List<String> classes, OptionalDouble confidence, Place place) {
  public static PerceptorBinding to(String model) {
    return new PerceptorBinding(model, List.of(), OptionalDouble.empty(), Place.of(model));
  }
}
