package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.option.Option;
import dev.kickabout.game.intent.Action;

/** Makes a ball's way into the kick that the body is asked for, with an aim as fine as it needs. */
record KickTolerance(double radians) {

  private static final double ROUGH = Math.toRadians(20);

  /** Without a contest there is time to aim. */
  static KickTolerance of(GameAnalysis analysis, boolean pressed) {
    double share = !analysis.isContested() ? 0.7 : pressed ? 1.4 : 1;
    return new KickTolerance(
        Math.toRadians(analysis.parameters(KickParameters.class).toleranceDegrees()) * share);
  }

  Action.Kick at(Option.Aim aim, KickPath kick) {
    double allowed =
        switch (aim) {
          case SHOT -> 0.6 * radians;
          case CARRY -> 1.4 * radians;
          case CLEARANCE -> Math.max(ROUGH, 2 * radians);
          default -> radians;
        };
    return new Action.Kick(kick.direction(), kick.launchSpeed(), kick.elevationRadians(), allowed);
  }
}
