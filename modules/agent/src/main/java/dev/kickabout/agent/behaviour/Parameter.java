package dev.kickabout.agent.behaviour;

import dev.kickabout.agent.parameter.ParameterRecords;
import java.util.List;

/**
 * A number that a playbook can set for the team, a body, a role or a player.
 *
 * @param name in lower case, as in {@code dribble.clearance}
 * @param standard its value where the playbook is silent
 * @param least the bounds outside which a value makes no sense
 */
public record Parameter(String name, double standard, double least, double most) {
  /** Those of a record that {@link Situation#parameters} fills in. */
  public static List<Parameter> listOf(Class<? extends Record> type) {
    return ParameterRecords.specs(type).stream()
        .map(spec -> new Parameter(spec.key(), spec.usual(), spec.least(), spec.most()))
        .toList();
  }
}
