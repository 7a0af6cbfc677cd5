package dev.kickabout.leagues.internal.soccer3d;

import dev.kickabout.game.GameState;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Decision;
import java.util.Optional;

/** Has a walking robot beamed to its place before a kick-off, facing the opponents' end. */
final class Beamer {
  private static final double IN_PLACE = 0.6;

  /** A beam is not repeated sooner, so that the robot can land and look round. */
  private static final double PAUSE_SECONDS = 1;

  /** A robot that is beamed in mid-stride falls, so after play it first comes to a stand. */
  private static final double HALTING_SECONDS = 1.2;

  private static final double NEAREST_TO_HALFWAY = 0.3;

  private Optional<FieldPoint> target = Optional.empty();
  private double beamedAt = Double.NEGATIVE_INFINITY;
  private double playedAt = Double.NEGATIVE_INFINITY;

  /** Where to beam now, if anywhere and if the robot is ready for it. */
  Optional<FieldPoint> consider(Decision decision, GameState game, boolean ready) {
    Belief belief = decision.belief();
    if (game.mode() != PlayMode.BEFORE_KICK_OFF) {
      playedAt = belief.time();
    }
    if (belief.time() < playedAt + HALTING_SECONDS
        || !ready
        || belief.time() < beamedAt + PAUSE_SECONDS
        || !(decision.intent().action() instanceof Action.Place place)) {
      return Optional.empty();
    }
    FieldPoint at = new FieldPoint(Math.min(place.at().x(), -NEAREST_TO_HALFWAY), place.at().y());
    if (!belief.self().lost() && belief.self().position().distanceTo(at) < IN_PLACE) {
      return Optional.empty();
    }
    beamedAt = belief.time();
    target = Optional.of(at);
    return target;
  }

  /** Whether a beam has been sent and may not have acted yet. */
  boolean isUnderWay(double time) {
    return target.isPresent() && time < beamedAt + 3.5 * Rig.STEP;
  }

  /** Where the robot has landed; each beam is told once. */
  Optional<Pose> takeLanding() {
    Optional<Pose> landing = target.map(at -> new Pose(at, 0));
    target = Optional.empty();
    return landing;
  }
}
