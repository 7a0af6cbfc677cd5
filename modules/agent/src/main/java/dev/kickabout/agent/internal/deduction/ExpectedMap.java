package dev.kickabout.agent.internal.deduction;

import dev.kickabout.game.geometry.FieldPoint;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A level's model of its surroundings.
 *
 * @param elements M: what should be seen
 * @param deduced P: the concepts that should follow from it
 * @param limit the greatest delta at which the level fits, where it is not the playbook's usual one
 */
public record ExpectedMap(
    String level, List<Expected> elements, List<String> deduced, OptionalDouble limit) {
  /**
   * One expected element; {@code at} is in the model's own frame, and absent if it may be anywhere.
   */
  public record Expected(String concept, Optional<FieldPoint> at) {}
}
