package dev.kickabout.agent.internal.behaviours.looking;

import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.game.body.Eyes;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.intent.Action;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * One look all round from the spot, which ends when every direction has been searched since it
 * began. The head does as much of it as it can, since turning the body blurs the map.
 */
record Sweep(double since, int firstSector) {
  /** The share of the neck's range that is used before the body turns. */
  private static final double EASY_NECK = 0.9;

  /** A robot that cannot see some direction at all must still get on with the game. */
  private static final double LONGEST_SECONDS = 25;

  /** Begins over the right shoulder; what was searched a moment ago need not be searched again. */
  static Sweep begin(Situation situation, ViewHistory viewHistory, double stillFreshSeconds) {
    return new Sweep(
        situation.time() - stillFreshSeconds,
        viewHistory.sectorOf(
            situation.self().pose().heading() - EASY_NECK * situation.body().eyes().neck()));
  }

  /** What to do next, or nothing once the sweep is complete. */
  Optional<Proposal> step(Situation situation, ViewHistory viewHistory, double desire) {
    OptionalDouble edge = viewHistory.nextUnsearched(firstSector, since);
    if (edge.isEmpty() || situation.time() - since > LONGEST_SECONDS) {
      return Optional.empty();
    }
    Eyes eyes = situation.body().eyes();
    Pose pose = situation.self().pose();
    // The first unsearched direction is put near the view's edge, so that the rest of it is new.
    double direction = edge.getAsDouble() + eyes.widths().get(0) / 8;
    double strain = Angles.wrap(direction - pose.heading());
    double neck = EASY_NECK * viewHistory.neck(situation);
    Action turn =
        Math.abs(strain) <= neck
            ? new Action.Stand()
            : new Action.Move(pose.position(), direction - Math.copySign(0.8 * neck, strain), 1);
    return Optional.of(
        Proposal.act(turn, desire).looking(ViewHistory.afar(situation, direction), desire));
  }
}
