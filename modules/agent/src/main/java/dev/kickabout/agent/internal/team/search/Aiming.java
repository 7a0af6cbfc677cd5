package dev.kickabout.agent.internal.team.search;

import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.internal.team.board.Play;
import dev.kickabout.agent.option.Option;
import dev.kickabout.game.intent.Action;
import java.util.List;

/** Makes a ball's way into the kick that the body is asked for, with an aim as fine as it needs. */
record Aiming(double tolerance) {
  private static final Parameter TOLERANCE = new Parameter("kick.tolerance-degrees", 11, 0, 90);

  static final List<Parameter> PARAMETERS = List.of(TOLERANCE);

  private static final double ROUGH = Math.toRadians(20);

  /** Without a contest there is time to aim. */
  static Aiming of(Play play, boolean pressed) {
    double share = !play.isContested() ? 0.7 : pressed ? 1.4 : 1;
    return new Aiming(Math.toRadians(play.value(TOLERANCE)) * share);
  }

  Action.Kick at(Option.Aim aim, Kick kick) {
    double allowed =
        switch (aim) {
          case SHOT -> 0.6 * tolerance;
          case CARRY -> 1.4 * tolerance;
          case CLEARANCE -> Math.max(ROUGH, 2 * tolerance);
          default -> tolerance;
        };
    return new Action.Kick(kick.direction(), kick.launchSpeed(), kick.elevation(), allowed);
  }
}
