package dev.kickabout.agent.internal.behaviours.street;

import dev.kickabout.agent.behaviour.Fluent;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.analysis.AtBall;
import dev.kickabout.agent.internal.context.CycleCache;
import dev.kickabout.agent.internal.context.Hysteresis;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Whether the player is at the atom's last argument: the ball, or a thing on the map. */
final class Near implements Fluent {

  private final CycleCache<Boolean> atBall;
  private final Map<String, Hysteresis> latches = new HashMap<>();

  Near(CycleCache<Boolean> atBall) {
    this.atBall = atBall;
  }

  @Override
  public String name() {
    return "near";
  }

  @Override
  public Argument argument() {
    return Argument.PLACE;
  }

  @Override
  public boolean holds(Situation situation, List<String> arguments) {
    if (arguments.isEmpty() || situation.isBall(arguments.get(arguments.size() - 1))) {
      return atBall.of(situation);
    }
    String place = arguments.get(arguments.size() - 1);
    double distance =
        situation
            .map()
            .named(place)
            .map(element -> element.position().distanceTo(situation.self().position()))
            .orElse(Double.POSITIVE_INFINITY);
    double radius = 1.5 * AtBall.radius(situation);
    return latches
        .computeIfAbsent(place, first -> new Hysteresis())
        .below(distance, radius, 1.5 * radius);
  }
}
