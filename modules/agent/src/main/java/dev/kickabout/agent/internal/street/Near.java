package dev.kickabout.agent.internal.street;

import dev.kickabout.agent.behaviour.Fluent;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.repertoire.Latch;
import dev.kickabout.agent.internal.repertoire.Study;
import dev.kickabout.agent.internal.team.board.AtBall;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Whether the player is at the atom's last argument: {@code ballposition}, or a thing on the map.
 */
final class Near implements Fluent {
  static final String BALL_POSITION = "ballposition";

  private final Study<Boolean> atBall;
  private final Map<String, Latch> latches = new HashMap<>();

  Near(Study<Boolean> atBall) {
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
    String place = arguments.isEmpty() ? BALL_POSITION : arguments.get(arguments.size() - 1);
    if (place.equals(BALL_POSITION)) {
      return atBall.of(situation);
    }
    double distance =
        situation
            .map()
            .named(place)
            .map(element -> element.position().distanceTo(situation.self().position()))
            .orElse(Double.POSITIVE_INFINITY);
    double radius = 1.5 * AtBall.radius(situation);
    return latches
        .computeIfAbsent(place, first -> new Latch())
        .below(distance, radius, 1.5 * radius);
  }
}
